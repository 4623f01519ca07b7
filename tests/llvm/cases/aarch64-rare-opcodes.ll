; Reaches table opcodes that the real programs in the tests do not.
; llc: -mtriple=aarch64-linux-gnu -mattr=+sme2,+sve2p1,+dotprod => aarch64/dag

define void @hw(ptr %s, ptr %p) {
  call void @llvm.hwasan.check.memaccess.shortgranules(ptr %s, ptr %p, i32 2)
  ret void
}

define void @za(ptr %p, i32 %i) "aarch64_inout_za" {
  call void @llvm.aarch64.sme.str(i32 %i, ptr %p, i32 0)
  ret void
}

define void @fmla(i32 %s, <vscale x 4 x float> %a, <vscale x 4 x float> %b) "aarch64_pstate_sm_enabled" "aarch64_inout_za" {
  call void @llvm.aarch64.sme.fmla.lane.vg1x4.nxv4f32(i32 %s, <vscale x 4 x float> %a, <vscale x 4 x float> %b, <vscale x 4 x float> %a, <vscale x 4 x float> %b, <vscale x 4 x float> %b, i32 3)
  ret void
}

define void @st2(<vscale x 16 x i8> %a, <vscale x 16 x i8> %b, target("aarch64.svcount") %n, ptr %p) {
  call void @llvm.aarch64.sve.st1.pn.x2.nxv16i8(<vscale x 16 x i8> %a, <vscale x 16 x i8> %b, target("aarch64.svcount") %n, ptr %p)
  call void @llvm.aarch64.sve.st1.pn.x4.nxv16i8(<vscale x 16 x i8> %a, <vscale x 16 x i8> %b, <vscale x 16 x i8> %a, <vscale x 16 x i8> %b, target("aarch64.svcount") %n, ptr %p)
  ret void
}

define ptr @post(<16 x i8> %v, ptr %p, i64 %n) {
  %e = extractelement <16 x i8> %v, i32 3
  store i8 %e, ptr %p
  %r = getelementptr i8, ptr %p, i64 %n
  ret ptr %r
}
