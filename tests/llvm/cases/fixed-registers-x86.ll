; Rules that copy to many fixed registers, make byte constants, or match one value twice.
; llc: -mtriple=x86_64 -mattr=+sse4.2,+bmi,+mwaitx,+rtm => x86/dag
; has: pcmpestri

define i32 @search(<16 x i8> %a, i32 %length, <16 x i8> %b, ptr %place) {
  %index = call i32 @llvm.x86.sse42.pcmpestri128(<16 x i8> %a, i32 %length, <16 x i8> %b, i32 7, i8 12)
  %less = add i32 %index, -1
  %lowest = and i32 %less, %index
  %old = atomicrmw or ptr %place, i32 4 seq_cst
  %turned = call i32 @llvm.fshl.i32(i32 %lowest, i32 %lowest, i32 31)
  ret i32 %turned
}

define <2 x double> @rounded(<2 x double> %a) {
  %result = call <2 x double> @llvm.floor.v2f64(<2 x double> %a)
  ret <2 x double> %result
}

define i64 @widened(i8 %a, i64 %b) {
  %is_less = icmp ult i8 %a, 9
  %mask = sext i1 %is_less to i64
  %high = lshr i64 %b, 8
  %byte = and i64 %high, 255
  %sum = add i64 %mask, %byte
  ret i64 %sum
}
