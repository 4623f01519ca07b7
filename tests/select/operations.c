// Applies each scalar operation to edge values, and prints a hash of the results of each.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

typedef unsigned long u64; typedef long i64; typedef unsigned u32; typedef int i32;
typedef unsigned char u8; typedef signed char i8; typedef unsigned short u16; typedef short i16;
typedef float f32; typedef double f64;

#define COUNT(array) (sizeof array / sizeof *array)
static volatile u64 integers[] = {
    0, 1, 2, 7, 31, 32, 63, 127, 128, 255, 2047, 2048, 0x7fff, 0x8000, 0xffff, 0x7fffffff, 0x80000000,
    0xffffffff, 0x100000000, 0x123456789abcdef1, 0x7fffffffffffffff, 0x8000000000000000, -2049, -2, -1,
};
static volatile f64 reals[] = {
    0, -0.0, 1, -1.5, 0.1, 2.5, 65535.75, -3e9, 1e18, 1e-310, 1e300, __builtin_inf(), __builtin_nan(""),
};

static u64 hash;
static void mix(u64 value) { hash = (hash ^ value ^ value >> 29) * 0x100000001b3 + 1; }
// Which NaN an operation gives is not specified.
static u64 bits(f64 value) { u64 word = 1; if (value == value) memcpy(&word, &value, 8); return word; }

struct test { const char *name; u64 (*on_integers)(u64, u64); u64 (*on_reals)(f64, f64); };
extern const struct test __start_tests[], __stop_tests[];
#define REGISTER(name, ...) \
    __attribute__((used, retain, section("tests"))) static const struct test name##_test = {#name, __VA_ARGS__};

#define INTEGER(T, name, result) \
    static u64 name##_##T(u64 x, u64 y) { T a = x, b = y; return result; } REGISTER(name##_##T, name##_##T, 0)
#define REAL(T, name, result) \
    static u64 name##_##T(f64 x, f64 y) { T a = x, b = y; return result; } REGISTER(name##_##T, 0, name##_##T)
#define INTEGERS(name, result) \
    INTEGER(i8, name, result) INTEGER(u8, name, result) INTEGER(i16, name, result) INTEGER(u16, name, result) \
    INTEGER(i32, name, result) INTEGER(u32, name, result) INTEGER(i64, name, result) INTEGER(u64, name, result)
#define REALS(name, result) REAL(f32, name, result) REAL(f64, name, result)
#define WIDTH (sizeof a * 8)

INTEGERS(arithmetic, (a + b) * 3 ^ (a - b) * 5 ^ a * b)
INTEGERS(logic, (a & b) + (a | ~b) * 3 + ~(a ^ b) * 5 + (a & ~b) * 7)
INTEGERS(divide, b == 0 || b == (typeof(b))-1 ? 0 : a / b * 33 + a % b + a / 7 + a % 10)
INTEGERS(shift, (a << (b & WIDTH - 1)) * 3 + (a >> (b & WIDTH - 1)) + (a >> 3) * 5 + (a << 5))
INTEGERS(immediates, (a + 2047) ^ (a + 2048) * 3 ^ (a - 4096) * 5 ^ (a + 4095) * 7 ^ (a | -2048) * 9)
INTEGERS(masks, (x & 0xffffffffff) + (x & 0xffffff0000000000) * 3 + (x & 0xffff) * 5 + (u32)a)
INTEGERS(scaled, y + a * 2 ^ (y + a * 4) * 3 ^ (y + (u64)a * 8) * 5 ^ (u64)a << 20)
INTEGERS(compare, (a < b) | (a <= b) << 1 | (a > b) << 2 | (a >= b) << 3 | (a == b) << 4 | (a != b) << 5)
INTEGERS(compare_constant, (a < 7) | (a > 2047) << 1 | (a == -2048) << 2 | (a != 2048) << 3 | (a > -1) << 4 | !a << 5)
INTEGERS(choose, (a < b ? x : y) + (a > -1 ? x : 3) * 3 + (a < 1 ? 5 : y) * 5 + (a > b ? a : b) + (a ? b : 9))
INTEGERS(to_real, bits((f32)a) ^ bits((f64)b) * 3)
INTEGERS(overflow, __builtin_add_overflow(a, b, &a) + __builtin_mul_overflow(a, b, &b) * 2 + a + b)
INTEGERS(memory, ({ volatile typeof(a) slots[600]; slots[0] = a, slots[599] = b, slots[7] = 0;
                    slots[0] + slots[599] * 3 + slots[7]; }))
INTEGERS(atomic_access, ({ static typeof(a) cell; __atomic_store_n(&cell, a, __ATOMIC_SEQ_CST);
                           __atomic_load_n(&cell, __ATOMIC_ACQUIRE); }))
INTEGERS(atomic_add, __atomic_fetch_add(&a, b, __ATOMIC_RELAXED) * 3 + __atomic_sub_fetch(&a, 5, __ATOMIC_ACQ_REL))
INTEGERS(atomic_swap_if, __atomic_compare_exchange_n(&a, &b, 77, 0, __ATOMIC_RELEASE, __ATOMIC_ACQUIRE) + a * 3 + b)
INTEGER(u32, bits, __builtin_popcount(a) + (a ? __builtin_clz(a) * 64 + __builtin_ctz(a) : 0) + __builtin_bswap32(b))
INTEGER(u64, bits, __builtin_popcountl(a) + (a ? __builtin_clzl(a) * 64 + __builtin_ctzl(a) : 0))
#ifdef __riscv_zbb // Without the instruction, LLVM's legaliser expands this wrongly before selection.
INTEGER(u64, swap, __builtin_bswap64(a))
#endif
INTEGER(u32, rotate, __builtin_rotateleft32(a, b) ^ __builtin_rotateright32(a, b) * 3 ^ __builtin_rotateright32(a, 9))
INTEGER(u64, rotate, __builtin_rotateleft64(a, b) ^ __builtin_rotateright64(a, b) * 3 ^ __builtin_rotateleft64(a, 9))
INTEGER(i64, high_product, (u64)((__int128)a * b >> 64) + (u64)((unsigned __int128)x * y >> 64) * 3)
INTEGER(u64, constants, (a ^ 0x7ffff800) * 0x7fffffff ^ (b | 0x80000000) * 0xfffffffff ^ (a + 0x1234500000) * -0x80000001l
                        ^ (b ^ 0x12345000) * 0x8000000000000001 ^ (a | 0xabcde000000) * 0x12345678)

REALS(arithmetic, bits(a + b) ^ bits(a - b) * 3 ^ bits(a * b) * 5 ^ bits(a / b) * 7 ^ bits(-a) * 9)
REALS(constants, bits(a * (typeof(a))0.1 + (typeof(a))-1e-40) ^ bits(b + (typeof(a))0) ^ bits(b * (typeof(a))-0.0))
REALS(compare, (a < b) | (a <= b) << 1 | (a > b) << 2 | (a >= b) << 3 | (a == b) << 4 | (a != b) << 5)
REALS(unordered, !(a < b) | !(a <= b) << 1 | !(a > b) << 2 | !(a >= b) << 3 | __builtin_isunordered(a, b) << 4 |
                 __builtin_islessgreater(a, b) << 5 | !__builtin_islessgreater(a, b) << 6)
REALS(classify, __builtin_isnan(a) | __builtin_isinf(a) << 1 | __builtin_isnormal(a) << 2 | __builtin_isfinite(b) << 3)
REALS(choose, bits(a < b ? a : (typeof(a))2) ^ bits(hash & 1 ? a : b) * 3)
REALS(to_integer, (a > -2e9 && a < 2e9 ? (i32)a : 0) + (a >= 0 && a < 4e9 ? (u32)a : 0) * 3ul +
                  (b > -9e18 && b < 9e18 ? (i64)b : 0) * 5 + (b >= 0 && b < 1e19 ? (u64)b : 0) * 7)
REAL(f32, library, bits(__builtin_sqrtf(a)) ^ bits(__builtin_fabsf(a)) * 3 ^ bits(__builtin_copysignf(1, b)) * 5 ^
                   bits(__builtin_fminf(a, b) + 0.0f) * 7 ^ bits(__builtin_fmaxf(a, b) + 0.0f) * 9)
REAL(f64, library, bits(__builtin_sqrt(a)) ^ bits(__builtin_fabs(a)) * 3 ^ bits(__builtin_copysign(1, b)) * 5 ^
                   bits(__builtin_fmin(a, b) + 0.0) * 7 ^ bits(__builtin_fmax(a, b) + 0.0) * 9)
REAL(f32, fused, bits(__builtin_fmaf(a, b, 3)) ^ bits(__builtin_fmaf(-a, b, a)) * 3 ^
                 bits(__builtin_fmaf(a, b, -b)) * 5 ^ bits(__builtin_fmaf(-a, b, -a)) * 7)
REAL(f64, fused, bits(__builtin_fma(a, b, 3)) ^ bits(__builtin_fma(-a, b, a)) * 3 ^
                 bits(__builtin_fma(a, b, -b)) * 5 ^ bits(__builtin_fma(-a, b, -a)) * 7)

static u64 sum_of(int count, ...) {
    va_list arguments;
    va_start(arguments, count);
    u64 sum = 0;
    while (count--) sum = sum * 3 + va_arg(arguments, i32) + bits(va_arg(arguments, f64));
    va_end(arguments);
    return sum;
}
INTEGER(i32, varargs, sum_of(5, a, 0.5, b, (f64)a, 3, 1.5, a, -2.0, b, (f64)b))

static u64 jump_table(u64 x, u64 y) {
    switch (x & 15) {
    case 0: return y + 1;
    case 1: return y * y;
    case 2: mix(y);
    case 3: return y >> 3;
    case 4: return x ^ y;
    case 7: return ~y;
    case 8: mix(x); return 8;
    case 15: __atomic_thread_fence(__ATOMIC_SEQ_CST); __atomic_signal_fence(__ATOMIC_SEQ_CST); return 15;
    case 14: __atomic_thread_fence(__ATOMIC_ACQ_REL); return 14;
    default: if (hash == 42) __builtin_trap(); return 0;
    }
}
REGISTER(jump_table, jump_table, 0)

extern int absent __attribute__((weak));
u64 exported[3] = {5, 6, 7};
INTEGER(u64, addresses, (&absent ? 1 : 0) + exported[a % 3] + exported[2] + (stdout != 0) * 2)
INTEGER(u64, variable_array, ({ volatile char bytes[a % 50 + 1]; bytes[a % 50] = b; bytes[a % 50]; }))

int main(void) {
    for (const struct test *test = __start_tests; test < __stop_tests; test++) {
        hash = 0;
        u64 count = test->on_integers ? COUNT(integers) : COUNT(reals);
        for (u64 i = 0; i < count; i++)
            for (u64 j = 0; j < count; j++)
                mix(test->on_integers ? test->on_integers(integers[i], integers[j])
                                      : test->on_reals(reals[i], reals[j]));
        printf("%s %016lx\n", test->name, hash);
    }
}
