__attribute__((noinline)) unsigned difference(unsigned a, unsigned b) { return a - b; }
__attribute__((noinline)) long wide(long a, long b) { return a - b; }
__attribute__((noinline)) unsigned flipped(unsigned a) { return a ^ 5000; }
__attribute__((noinline)) unsigned merged(unsigned a, unsigned b) { return a ^ b; }
__attribute__((noinline)) unsigned toggled(unsigned a, unsigned b) { return b ^ a; }
__attribute__((noinline)) unsigned unused(unsigned a, unsigned b) { return a ^ b; }

int main(void) {
  static volatile unsigned two = 2, five = 5, seven = 7;
  if (wide((long)seven << 32, two) != (7L << 32) - 2)
    return 1;
  if (difference(seven, two) != 5 || flipped(seven) != 5007 || merged(five, two) != 7)
    return 1;
  return toggled(seven, five) == 2 ? 0 : 1;
}
