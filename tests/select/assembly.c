// With functions.c, this makes llc write inline assembly, constant expressions and jump tables.
#include "functions.c"

struct { int first, rest[9]; } record;

int with_assembly(int a, int *p) {
    __asm__ volatile("/* not a comment */ ; nor this" : "=&r"(a), "+m"(*p) : "r"(a), "i"(3) : "cc", "memory");
    return a + record.rest[4];
}
int with_table(int a, int (*f)(int)) {
    switch (a) {
    case 0: return f(4);
    case 1: return f(a) + 1;
    case 2: return f(9) * 3;
    case 3: return f(f(1));
    case 4: return -f(2);
    default: return 0;
    }
}
double with_reals(float a, double b) { return a < b ? a * 0.1 : -b; }
