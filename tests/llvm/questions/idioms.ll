; Ordinary operations for which most targets have better instructions behind some feature.
define void @idioms(ptr %p, i32 %a, i32 %b, i32 %c, float %x, float %y, double %u, double %v) {
  %not = xor i32 %b, -1
  %andn = and i32 %a, %not
  store volatile i32 %andn, ptr %p
  %notc = xor i32 %c, -1
  %orn = or i32 %a, %notc
  store volatile i32 %orn, ptr %p
  %less = add i32 %c, -1
  %lowest = and i32 %c, %less
  store volatile i32 %lowest, ptr %p
  %scaled = shl i32 %b, 2
  %indexed = add i32 %scaled, %a
  store volatile i32 %indexed, ptr %p
  %bit = shl i32 1, %c
  %set = or i32 %a, %bit
  store volatile i32 %set, ptr %p
  %product = mul i32 %a, %b
  %sum = add i32 %product, %c
  store volatile i32 %sum, ptr %p
  %shifted = lshr i32 %a, %b
  %difference = sub i32 %shifted, %c
  store volatile i32 %difference, ptr %p
  %half = and i32 %b, 65535
  store volatile i32 %half, ptr %p
  %f = fadd float %x, %y
  %g = fmul float %f, %y
  store volatile float %g, ptr %p
  %d = fdiv double %u, %v
  %e = fsub double %d, %v
  store volatile double %e, ptr %p
  %l = load volatile <4 x i32>, ptr %p
  %m = load volatile <4 x i32>, ptr %p
  %n = load volatile <4 x i32>, ptr %p
  %lm = xor <4 x i32> %l, %m
  %lmn = xor <4 x i32> %lm, %n
  %total = add <4 x i32> %lmn, %m
  store volatile <4 x i32> %total, ptr %p
  ret void
}
