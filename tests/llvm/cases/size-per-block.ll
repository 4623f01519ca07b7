; Code that is selected for size may use the slow indexed store. The choice is made for a whole
; function by its attributes, and for a block by the profile.
; llc: -mtriple=aarch64 -mattr=+slow-strqro-store -global-isel => aarch64/gisel
; has: str	q0, [x0, x3]
; lacks: str	q0, [x0, x1]
; llc: -mtriple=aarch64 -mattr=+slow-strqro-store => aarch64/dag
; has: str	q0, [x0, x2]
; lacks: str	q0, [x0, x1]
define void @small(ptr %base, i64 %a, i64 %b, i64 %offset, <2 x i64> %value) optsize {
  %place = getelementptr i8, ptr %base, i64 %offset
  store <2 x i64> %value, ptr %place
  ret void
}

define void @either(ptr %base, i64 %hot_offset, i64 %cold_offset, i1 %is_hot, <2 x i64> %value) !prof !0 {
entry:
  br i1 %is_hot, label %hot, label %cold, !prof !1
hot:
  %often = getelementptr i8, ptr %base, i64 %hot_offset
  store volatile <2 x i64> %value, ptr %often
  call void asm sideeffect "// hot", ""()
  ret void
cold:
  %seldom = getelementptr i8, ptr %base, i64 %cold_offset
  store volatile <2 x i64> %value, ptr %seldom
  call void asm sideeffect "// cold", ""()
  ret void
}

!llvm.module.flags = !{!2}
!0 = !{!"function_entry_count", i64 5000}
!1 = !{!"branch_weights", i32 5000, i32 0}
!2 = !{i32 1, !"ProfileSummary", !3}
!3 = !{!4, !5, !6, !7, !8, !9, !10, !11}
!4 = !{!"ProfileFormat", !"InstrProf"}
!5 = !{!"TotalCount", i64 10000}
!6 = !{!"MaxCount", i64 5000}
!7 = !{!"MaxInternalCount", i64 5000}
!8 = !{!"MaxFunctionCount", i64 5000}
!9 = !{!"NumCounts", i64 3}
!10 = !{!"NumFunctions", i64 1}
!11 = !{!"DetailedSummary", !12}
!12 = !{!13, !14}
!13 = !{i32 990000, i64 5000, i32 1}
!14 = !{i32 999999, i64 10, i32 2}
