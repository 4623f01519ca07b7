; Reaches table opcodes that the real programs in the tests do not.
; llc: -mtriple=wasm32 -mattr=+simd128 => webassembly/dag

define <16 x i8> @c() {
  ret <16 x i8> <i8 1, i8 2, i8 3, i8 4, i8 5, i8 6, i8 7, i8 8, i8 9, i8 10, i8 11, i8 12, i8 13, i8 14, i8 15, i8 -16>
}
