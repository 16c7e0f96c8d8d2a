; Operands of the wrong type. Each paragraph is a file of its own.

define i64 @f(i32 %x) {
  ret i64 %x ; error: 11: %x has type i32, but is used as i64
}

define i64 @f() {
  ret i32 0 ; error: 7: the function returns i64, not i32
}

define void @f(double %x) {
  %y = add double %x, %x ; error: 19: add needs integer operands
  ret void
}

define void @f(i32 %x) {
  %y = fmul i32 %x, %x ; error: 17: fmul needs floating-point operands
  ret void
}

define void @f(i32* %p) {
  %y = load double, i32* %p ; error: 26: load needs an address of type double*
  ret void
}

define void @f(i32 %x) {
  %y = sext i32 %x to i8 ; error: 8: sext cannot turn i32 into i8
  ret void
}

define void @f(i32 %x) {
  br i32 %x, label %a, label %a ; error: 10: br needs a condition of type i1
a:
  ret void
}

define void @f(i1 %c) {
  %y = select i1 %c, i32 1, i64 2 ; error: 33: select needs another i32
  ret void
}

define void @f(ptr %p) {
  %q = getelementptr { i32 }, ptr %p, i32 0, i32 1 ; error: 50: selects no part of { i32 }
  ret void
}

declare void @g(i32*)
define void @f() {
  call void @g(i64 0) ; error: 13: @g has type void (i32*)*, but is used as void (i64)*
  ret void
}

define void @f(ptr %g) {
  call void (i32, ...) %g(i64 0) ; error: 3: the arguments do not fit
  ret void
}

define void @f(i32 %x) {
  switch i32 %x, label %a [ i32 1, label %a i32 1, label %a ] ; error: 49: an integer constant of its own
a:
  ret void
}

@g = global i32 1.5 ; error: 17: '1.5' is not a value of type i32

@g = global [2 x i32] [i32 1] ; error: 23: do not make a value of type [2 x i32]

@g = global i32 ptrtoint (ptr @g to i64) ; error: 17: has type i64, but is used as i32
