// YAML doubles the apostrophe in this name.
long f(long) __asm__("f'"); long f(long a) { return __builtin_popcountl(a); }
