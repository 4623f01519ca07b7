// The patterns of a64.td as records want them: addresses are plain patterns, and need no hook.
#define RECORDS
include "a64.td"
