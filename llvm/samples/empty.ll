; For targets that can neither take arguments nor store without a choice of processor.
define void @empty() {
  ret void
}
