#include "input.h"
#include <lz4.h>
#include <lz4hc.h>
#include <xxhash.h>

uint64_t run(int size) {
  int room = LZ4_compressBound(size);
  char *input = text(size), *packed = malloc(room), *output = malloc(size);
  uint64_t sum = 0;
  for (int level = 0; level <= 12; level += 4) {
    int used = level ? LZ4_compress_HC(input, packed, size, room, level) : LZ4_compress_default(input, packed, size, room);
    CHECK(LZ4_decompress_safe(packed, output, used, size) == size && !memcmp(input, output, size));
    sum = XXH64(packed, used, sum);
  }
  return sum;
}
