; The targets that real programs do not reach.
; llc: -mtriple=avr -O0 -fast-isel=false => avr/dag
; llc: -mtriple=avr -O2 => avr/dag
; llc: -mtriple=bpf -O0 -fast-isel=false => bpf/dag
; llc: -mtriple=bpf -O2 => bpf/dag
; llc: -mtriple=lanai -O0 -fast-isel=false => lanai/dag
; llc: -mtriple=lanai -O2 => lanai/dag
; llc: -mtriple=loongarch64 -O0 -fast-isel=false => loongarch/dag
; llc: -mtriple=loongarch64 -O2 => loongarch/dag
; llc: -mtriple=loongarch32 -O0 -fast-isel=false => loongarch/dag
; llc: -mtriple=loongarch32 -O2 => loongarch/dag
; llc: -mtriple=m68k -O0 -fast-isel=false => m68k/dag
; llc: -mtriple=m68k -O2 => m68k/dag
; llc: -mtriple=mips -O0 -fast-isel=false => mips/dag
; llc: -mtriple=mips -O2 => mips/dag
; llc: -mtriple=mips64el -O0 -fast-isel=false => mips/dag
; llc: -mtriple=mips64el -O2 => mips/dag
; llc: -mtriple=msp430 -O0 -fast-isel=false => msp430/dag
; llc: -mtriple=msp430 -O2 => msp430/dag
; llc: -mtriple=sparc -O0 -fast-isel=false => sparc/dag
; llc: -mtriple=sparc -O2 => sparc/dag
; llc: -mtriple=sparcv9 -O0 -fast-isel=false => sparc/dag
; llc: -mtriple=sparcv9 -O2 => sparc/dag
; llc: -mtriple=ve -O0 -fast-isel=false => ve/dag
; llc: -mtriple=ve -O2 => ve/dag
; llc: -mtriple=xcore -O0 -fast-isel=false => xcore/dag
; llc: -mtriple=xcore -O2 => xcore/dag
; llc: -mtriple=xtensa -O0 -fast-isel=false => xtensa/dag
; llc: -mtriple=xtensa -O2 => xtensa/dag
@counts = global [16 x i16] zeroinitializer

declare void @report(i32, i16)

define i32 @histogram(ptr %bytes, i32 %length, i32 %seed) {
entry:
  %is_empty = icmp eq i32 %length, 0
  br i1 %is_empty, label %done, label %next
next:
  %position = phi i32 [ 0, %entry ], [ %following, %next ]
  %hash = phi i32 [ %seed, %entry ], [ %mixed, %next ]
  %place = getelementptr i8, ptr %bytes, i32 %position
  %byte = load i8, ptr %place
  %signed = sext i8 %byte to i32
  %bucket = and i32 %signed, 15
  %counter = getelementptr i16, ptr @counts, i32 %bucket
  %count = load i16, ptr %counter
  %raised = add i16 %count, 1
  store i16 %raised, ptr %counter
  %shifted = shl i32 %hash, 5
  %is_less = icmp slt i32 %shifted, %signed
  %chosen = select i1 %is_less, i32 %shifted, i32 305419896
  %mixed = xor i32 %chosen, %signed
  call void @report(i32 %mixed, i16 %raised)
  %following = add i32 %position, 1
  %is_last = icmp uge i32 %following, %length
  br i1 %is_last, label %done, label %next
done:
  %result = phi i32 [ -1, %entry ], [ %mixed, %next ]
  ret i32 %result
}
