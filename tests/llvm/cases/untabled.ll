; Nodes that LLVM selects before it reads the table.
; llc: -mtriple=x86_64 => x86/dag
; llc: -mtriple=aarch64 -O0 -global-isel=false -fast-isel=false => aarch64/dag
define i64 @special(i8 zeroext %small, ptr align 16 %aligned, float nofpclass(nan) %real) {
  %slot = alloca i64
  call void @llvm.lifetime.start.p0(ptr %slot)
  %opaque = call i64 asm sideeffect "", "=r"()
  %frozen = freeze i64 %opaque
  %fenced = call float @llvm.arithmetic.fence.f32(float %real)
  store volatile float %fenced, ptr %slot
  fence syncscope("singlethread") seq_cst
  call void (i64, i32, ...) @llvm.experimental.stackmap(i64 1, i32 0, i64 %frozen)
  call void (...) @llvm.fake.use(i8 %small)
  call void @llvm.lifetime.end.p0(ptr %slot)
  ret i64 poison
}
