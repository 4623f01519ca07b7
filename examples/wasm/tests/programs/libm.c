// The mathematics and the sorting of the C library.
#include "input.h"
#include <math.h>

static int compare(const void *a, const void *b) { return (*(double *)a > *(double *)b) - (*(double *)a < *(double *)b); }

uint64_t run(int size) {
  double (*volatile wide[])(double) = {sin, cos, tan, exp, log, cbrt, erf, tgamma, asinh, j0, round, log1p};
  float (*volatile narrow[])(float) = {sinf, tanf, expf, logf, atanf, tanhf, lgammaf};
  int count = size / 8;
  double *all = malloc(count * sizeof *all);
  for (int at = 0; at < count; at++) {
    double x = (next() + 1.0) / (1 << 26);
    all[at] = pow(x, 0.3) + fmod(x, 0.7) + (uint64_t)(x * 1e17) % 7;
    for (int which = 0; which < 12; which++) all[at] += atan2(wide[which](x), narrow[which % 7](x));
  }
  qsort(all, count, sizeof *all, compare);
  return checksum(0, all, count * sizeof *all);
}
