; Masked vector intrinsics, whose rules need the opcodes for late children.
; llc: -mtriple=riscv64 -mattr=+v => riscv/dag
; has: v0.t

define <vscale x 2 x float> @masked(<vscale x 2 x float> %a, <vscale x 2 x float> %b, <vscale x 2 x i1> %mask, ptr %place, <vscale x 2 x i32> %offsets) vscale_range(2, 16) {
  %c = fadd <vscale x 2 x float> %a, %b
  %d = call <vscale x 2 x float> @llvm.vp.fma.nxv2f32(<vscale x 2 x float> %a, <vscale x 2 x float> %b, <vscale x 2 x float> %c, <vscale x 2 x i1> %mask, i32 3)
  %e = call <vscale x 2 x float> @llvm.riscv.vfadd.mask.nxv2f32.nxv2f32.i64(<vscale x 2 x float> %a, <vscale x 2 x float> %d, <vscale x 2 x float> %b, <vscale x 2 x i1> %mask, i64 0, i64 3, i64 1)
  %f = call <vscale x 2 x float> @llvm.riscv.vfmacc.mask.nxv2f32.nxv2f32.i64(<vscale x 2 x float> %e, <vscale x 2 x float> %a, <vscale x 2 x float> %b, <vscale x 2 x i1> %mask, i64 0, i64 3, i64 0)
  ret <vscale x 2 x float> %f
}
