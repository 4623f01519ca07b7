#include "input.h"
#include <bzlib.h>

void bz_internal_error(int code) { CHECK(0); }

uint64_t run(int size) {
  unsigned used = 2 * size + 600, output_size = size;
  char *input = text(size), *packed = malloc(used), *output = malloc(size);
  CHECK(BZ2_bzBuffToBuffCompress(packed, &used, input, size, 9, 0, 0) == BZ_OK);
  CHECK(BZ2_bzBuffToBuffDecompress(output, &output_size, packed, used, 0, 0) == BZ_OK && !memcmp(input, output, size));
  return checksum(0, packed, used);
}
