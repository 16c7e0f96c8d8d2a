; Functions that are not in SSA form. Each paragraph is a file of its own.

define void @f() {
  %x = add i32 %x, 1 ; error: 16: does not dominate this use
  ret void
}

define i32 @f(i1 %c) {
  br i1 %c, label %arm, label %join
arm:
  %x = add i32 1, 2
  br label %join
join:
  ret i32 %x ; error: 11: the definition of %x on line 4 does not dominate
}

define i32 @f(i1 %c) {
  br i1 %c, label %arm, label %join
arm:
  %x = add i32 1, 2
  br label %join
join:
  %y = phi i32 [ %x, %arm ], [ %x, %0 ] ; error: 32: does not dominate
  ret i32 %y
}

define i32 @f(i1 %c) {
  br i1 %c, label %arm, label %join
arm:
  br label %join
join:
  %y = phi i32 [ 1, %arm ] ; error: 8: no value for the predecessor %0
  ret i32 %y
}

define i32 @f() {
  br label %next
next:
  %y = phi i32 [ 1, %0 ], [ 2, %next ] ; error: 32: %next is not a predecessor of %next
  ret i32 %y
}

define i32 @f(i1 %c) {
  br i1 %c, label %next, label %next
next:
  %y = phi i32 [ 1, %0 ], [ 2, %0 ] ; error: 32: two different values for %0
  ret i32 %y
}

define i32 @f() {
  br label %next
next:
  %x = add i32 1, 2
  %y = phi i32 [ 1, %0 ] ; error: 8: a PHI must come before
  ret i32 %y
}

define void @f() {
entry:
  br label %entry ; error: 12: no branch may lead to the entry block
}
