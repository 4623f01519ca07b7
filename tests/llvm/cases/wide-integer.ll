; The low 64 bits of the first constant are all ones, but it is not -1.
; llc: -mtriple=s390x -mcpu=z14 => systemz/dag
; has: vx	%v0, %v0, %v1
; has: vno	%v0, %v0, %v0
define i128 @flip_low_half(i128 %value) {
  %result = xor i128 %value, u0xffffffffffffffff
  ret i128 %result
}

define i128 @flip(i128 %value) {
  %result = xor i128 -1, %value
  ret i128 %result
}
