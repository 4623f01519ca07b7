; X86 rewrites this address as it matches it, and the new shift merges with one that exists.
; llc: -mtriple=x86_64 => x86/dag
; has: (%rdi,%rcx,4)
define i32 @lookup(ptr %table, i64 %key, ptr %out) {
  %scaled = shl i64 %key, 2
  %offset = and i64 %scaled, 1020
  %low = and i64 %key, 255
  %twin = shl i64 %low, 2
  %first = getelementptr i8, ptr %table, i64 %offset
  %second = getelementptr i8, ptr %table, i64 %twin
  %a = load i32, ptr %first
  %b = load i32, ptr %second
  %sum = add i32 %a, %b
  store i64 %offset, ptr %out
  ret i32 %sum
}
