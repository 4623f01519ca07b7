; Reaches table opcodes that the real programs in the tests do not.
; llc: -mtriple=s390x-linux-gnu -mcpu=z13 => systemz/dag

define i32 @loc(i32 %a, ptr dereferenceable(4) align 4 %p, i32 %l) {
  %c = icmp ult i32 %l, 42
  %v = load i32, ptr %p
  %r = select i1 %c, i32 %v, i32 %a
  ret i32 %r
}

define void @stoc(ptr %p, i32 %a, i32 %l) {
  %c = icmp ult i32 %l, 42
  %v = load i32, ptr %p
  %r = select i1 %c, i32 %a, i32 %v
  store i32 %r, ptr %p
  ret void
}
