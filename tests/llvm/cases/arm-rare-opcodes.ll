; Reaches table opcodes that the real programs in the tests do not.
; llc: -mtriple=armv7-linux-gnueabihf => arm/dag

define i32 @movt(i32 %a) {
  %r = or i32 %a, -65536
  ret i32 %r
}

define i32 @mrc() {
  %r = call i32 @llvm.arm.mrc(i32 15, i32 0, i32 1, i32 2, i32 3)
  ret i32 %r
}

define void @ldc(ptr %p) {
  call void @llvm.arm.ldc(i32 7, i32 3, ptr %p)
  ret void
}
