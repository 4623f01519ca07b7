; Two different nodes select to the same machine node, so the second morph returns the first.
; llc: -mtriple=riscv64 -stop-after=finalize-isel => riscv/dag
; has: %3:gpr = ADDI %0, -2048
; lacks: %4:gpr = ADDI
; llc: -mtriple=aarch64 => aarch64/dag
define void @twins(i64 %x, ptr %first, ptr %second) {
  %sum = add i64 %x, -2048
  %joined = or disjoint i64 %x, -2048
  store i64 %sum, ptr %first
  store i64 %joined, ptr %second
  ret void
}
