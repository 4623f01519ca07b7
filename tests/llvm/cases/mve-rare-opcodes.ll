; Reaches table opcodes that the real programs in the tests do not.
; llc: -mtriple=thumbv8.1m.main -mattr=+mve => arm/dag

define i64 @addlv(<4 x i32> %a) {
  %w = sext <4 x i32> %a to <4 x i64>
  %r = call i64 @llvm.vector.reduce.add(<4 x i64> %w)
  ret i64 %r
}

define i32 @dav(<16 x i8> %a, <16 x i8> %b, <16 x i8> %c) { %p = icmp eq <16 x i8> %c, zeroinitializer
  %r = call i32 @llvm.arm.mve.vmldava.predicated.v16i8.v16i1(i32 0, i32 0, i32 0, i32 0, <16 x i8> %a, <16 x i8> %b, <16 x i1> %p)  ret i32 %r }
