// A program that has nothing to do with LLVM. With -DTLS_BYTES=N, it is a library that has so much
// initial-exec TLS.

#ifdef TLS_BYTES
__attribute__((tls_model("initial-exec"))) __thread char block[TLS_BYTES];
char *first_byte(void) { return block; }
#else
int puts(const char *);
int main(void) { return puts("hello") < 0; }
#endif
