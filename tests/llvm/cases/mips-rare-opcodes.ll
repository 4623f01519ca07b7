; Reaches table opcodes that the real programs in the tests do not.
; llc: -mtriple=mips64-linux-gnu -mattr=+dsp -mcpu=mips64r2 => mips/dag
declare void @g()

define void @b(i64 %a) { %c = icmp ne i64 %a, 0  br i1 %c, label %t, label %e
t: call void @g()  ret void
e: ret void }
