; For targets that cannot reach memory through a plain pointer.
define i32 @arithmetic(i32 %a, i32 %b) {
  %sum = add i32 %a, %b
  %low = and i32 %sum, 255
  ret i32 %low
}
