; Small enough for every target, and still with a load, a store, a constant and a branch.
define void @sample(ptr %cell, i32 %step, i32 %limit) {
entry:
  %old = load i32, ptr %cell
  %sum = add i32 %old, %step
  %low = and i32 %sum, 255
  %over = icmp ugt i32 %low, %limit
  br i1 %over, label %done, label %keep
keep:
  store i32 %low, ptr %cell
  br label %done
done:
  ret void
}
