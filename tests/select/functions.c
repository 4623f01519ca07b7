// Small integer functions, for comparing `matchjit select` with llc.
typedef unsigned long u64; typedef long i64; typedef unsigned u32; typedef int i32;
typedef unsigned char u8; typedef signed char i8; typedef unsigned short u16; typedef short i16;

i64 sum(i64 a, i64 b) { return a + b; }
i64 small_offset(i64 a) { return a - 77; }
i64 large_offset(i64 a) { return a + 0x12345678; }
i64 huge_constant(void) { return 0x123456789abcdef1; }
i64 negate(i64 a) { return -a; }
i32 sum32(i32 a, i32 b) { return a + b; }
i32 increment32(i32 a) { return a + 9; }
i32 product32(i32 a, i32 b, i32 c) { return a * b - c; }
i64 quotient(i64 a, i64 b) { return a / b + a % (b + 1); }
u32 quotient32(u32 a, u32 b) { return a / b; }
u64 high_product(u64 a, u64 b) { return (unsigned __int128)a * b >> 64; }
u64 logic(u64 a, u64 b, u64 c) { return (a & b) | (c ^ 42); }
u64 clear(u64 a, u64 b) { return a & ~b; }
u64 equivalence(u64 a, u64 b) { return ~(a ^ b); }
u64 shifts(u64 a, u64 n) { return (a << n) ^ (a >> 7); }
i64 masked_shift(i64 a, i64 n) { return a >> (n & 63); }
i32 shift32(i32 a, i32 n) { return a << n; }
u64 rotate(u64 a) { return a >> 13 | a << 51; }
u64 rotate_by(u64 a, u64 n) { return __builtin_rotateleft64(a, n); }
i64 scaled(i64 a, i64 b) { return a * 8 + b; }
u64 widen(u32 a) { return a; }
u64 widened_sum(u32 a, u64 b) { return a + b; }
i64 sign_byte(i64 a) { return (i8)a; }
u64 low_half(u64 a) { return (u16)a; }
i64 smallest(i64 a, i64 b) { return a < b ? a : b; }
u64 largest(u64 a, u64 b) { return a > b ? a : b; }
i64 magnitude(i64 a) { return a < 0 ? -a : a; }
i64 population(u64 a) { return __builtin_popcountl(a); }
i64 leading(u64 a) { return __builtin_clzl(a); }
u64 swapped(u64 a) { return __builtin_bswap64(a); }
i64 is_less(i64 a, i64 b) { return a < b; }
i64 is_zero(u64 a) { return a == 0; }
i64 differs(u64 a, u64 b) { return a != b; }
i64 is_small(u64 a) { return a < 100; }
i64 choose(i64 a, i64 b, i64 x, i64 y) { return a < b ? x : y; }
i64 field(i64 *p) { return p[3]; }
i64 element(i32 *p, i64 i) { return p[i]; }
u64 bytes(u8 *p, i16 *q) { return p[1] + q[-2]; }
void put(i64 *p, i32 *q, u8 *r, i64 a) { p[1] = a; *q = a; r[5] = 0; }
i64 called(i64 (*f)(i64), i64 a) { return f(a) + 1; }
i64 on_stack(i64 a) { volatile i64 slot = a; return slot; }
u64 euclid(u64 a, u64 b) { while (b) { u64 rest = a % b; a = b; b = rest; } return a; }
i64 dot(const i64 *a, const i64 *b, i64 n) {
    i64 total = 0;
    for (i64 i = 0; i < n; i++) total += a[i] * b[i];
    return total;
}
u64 length(const char *s) { u64 n = 0; while (s[n] > 32) n++; return n; }
