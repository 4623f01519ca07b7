; The borrow is result 1 of the subtraction.
; llc: -mtriple=x86_64 => x86/dag
; has: cmov
; llc: -mtriple=aarch64 => aarch64/dag
; llc: -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 => amdgpu/dag
; has: v_sub_co_u32
define i32 @difference_or(i32 %x, i32 %y, i32 %otherwise) {
  %pair = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %x, i32 %y)
  %borrow = extractvalue { i32, i1 } %pair, 1
  %difference = extractvalue { i32, i1 } %pair, 0
  %result = select i1 %borrow, i32 %otherwise, i32 %difference
  ret i32 %result
}
