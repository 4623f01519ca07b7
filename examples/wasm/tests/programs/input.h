// Input for the libraries, and a checksum of what they make of it.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(holds) ((holds) ? (void)0 : __builtin_trap())

static uint32_t next(void) {
  static uint64_t state;
  state = state * 6364136223846793005u + 1;
  return state >> 33;
}

// Letters, with many repeats of earlier parts.
static char *text(int size) {
  char *all = malloc(size);
  for (int at = 0; at < size;) {
    int back = 1 + next() % 4000, repeats = back <= at && next() % 3;
    for (int left = 3 + next() % 12; left && at < size; left--, at++)
      all[at] = repeats ? all[at - back] : 'a' + next() % 26;
  }
  return all;
}

static uint64_t checksum(uint64_t sum, const void *bytes, size_t size) {
  for (size_t at = 0; at < size; at++) sum = sum * 1000003 + ((const uint8_t *)bytes)[at];
  return sum;
}
