; X86 rewrites the second address as it matches it, which merges that address into the first.
; llc: -mtriple=x86_64 -O0 -fast-isel=false => x86/dag
; has: ,4), %eax
define i32 @lookup(ptr %table, i32 %key) {
  %narrow = shl nuw i32 %key, 2
  %offset = zext i32 %narrow to i64
  %wide = zext i32 %key to i64
  %twin = shl i64 %wide, 2
  %first = getelementptr i8, ptr %table, i64 %twin
  %second = getelementptr i8, ptr %table, i64 %offset
  %a = load volatile i32, ptr %first
  %b = load volatile i32, ptr %second
  %sum = add i32 %a, %b
  ret i32 %sum
}
