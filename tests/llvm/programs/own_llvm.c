// With -DLIBRARY, a private build of LLVM that has a function of its own. Else, its program.

#ifdef LIBRARY
void LLVMContextCreate(void) {}
const char *vendor(void) { return "private build"; }
#else
int puts(const char *);
const char *vendor(void);
// Collectors of garbage refer to this, which moves it into the program.
extern void *__libc_stack_end;
int main(void) { return !__libc_stack_end || puts(vendor()) < 0; }
#endif
