// With -DLIBRARY, a private build of LLVM that has a function of its own. Else, its program.

#ifdef LIBRARY
const char *vendor(void) { return "private build"; }
#else
int puts(const char *);
const char *vendor(void);
int main(void) { return puts(vendor()) < 0; }
#endif
