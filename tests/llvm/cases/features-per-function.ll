; One process meets three feature sets, and the first one again.
; llc: -mtriple=riscv64 -global-isel => riscv/gisel
; has: sh2add	a0, a0, a1
; has: slli	a0, a2, 2
; has: andn	a0, a0, a1
define i64 @scaled(i64 %index, i64 %base) "target-features"="+zba" {
  %offset = shl i64 %index, 2
  %address = add i64 %offset, %base
  ret i64 %address
}

define i64 @plain(i64 %unused, i64 %base, i64 %index) {
  %offset = shl i64 %index, 2
  %address = add i64 %offset, %base
  ret i64 %address
}

define i64 @cleared(i64 %bits, i64 %mask) "target-features"="+zbb" {
  %keep = xor i64 %mask, -1
  %result = and i64 %bits, %keep
  ret i64 %result
}

define i64 @scaled_again(i64 %index, i64 %base) "target-features"="+zba" {
  %offset = shl i64 %index, 3
  %address = add i64 %offset, %base
  ret i64 %address
}
