; Reaches table opcodes that the real programs in the tests do not.
; llc: -mtriple=riscv32 -mattr=+v => riscv/dag

define <vscale x 1 x i8> @m(<vscale x 1 x i8> %p, <vscale x 1 x i8> %a, <vscale x 1 x i1> %m, i32 %vl) {
  %r = call <vscale x 1 x i8> @llvm.riscv.vssrl.mask.nxv1i8.i32.i32(<vscale x 1 x i8> %p, <vscale x 1 x i8> %a, i32 3, <vscale x 1 x i1> %m, i32 0, i32 %vl, i32 1)
  ret <vscale x 1 x i8> %r
}
