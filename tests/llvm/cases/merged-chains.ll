; A load folds into a call or an update only where its chain can be merged.
; llc: -mtriple=x86_64 => x86/dag
; has: xorl	%esi, (%rdi)
; has: callq	*8(%rdi)
; llc: -mtriple=i686 => x86/dag
define void @toggle(ptr %flags, i32 %bits) {
  %old = load i32, ptr %flags
  %new = xor i32 %old, %bits
  store i32 %new, ptr %flags
  ret void
}

define void @toggle_around(ptr %flags, ptr %log) {
  %old = load volatile i32, ptr %flags
  %bits = atomicrmw xchg ptr %log, i32 0 seq_cst
  %new = xor i32 %old, %bits
  store i32 %new, ptr %flags
  ret void
}

define i32 @dispatch(ptr %object, i32 %argument) {
  %slot = getelementptr ptr, ptr %object, i32 1
  %method = load ptr, ptr %slot
  %result = call i32 %method(ptr %object, i32 %argument)
  ret i32 %result
}

define i32 @dispatch_late(ptr %object, ptr %state) {
  %method = load ptr, ptr %object
  store i32 1, ptr %state
  %result = call i32 %method(ptr %object, i32 2, i32 3)
  %doubled = shl i32 %result, 1
  ret i32 %doubled
}
