#include "input.h"
#include <zlib.h>

uint64_t run(int size) {
  Bytef *input = (Bytef *)text(size), *packed = malloc(compressBound(size)), *output = malloc(size);
  uint64_t sum = crc32(0, input, size);
  for (int level = 1; level <= 9; level += 4) {
    uLongf packed_size = compressBound(size), output_size = size;
    CHECK(compress2(packed, &packed_size, input, size, level) == Z_OK);
    CHECK(uncompress(output, &output_size, packed, packed_size) == Z_OK && !memcmp(input, output, size));
    sum = checksum(sum, packed, packed_size);
  }
  return sum;
}
