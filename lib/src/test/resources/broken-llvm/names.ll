; Names that are missing or taken. Each paragraph is a file of its own.

define i32 @f() {
  ret i32 %ghost ; error: 11: %ghost is not defined in @f
}

define void @f() {
  br label %nowhere ; error: 12: no block of @f is labelled %nowhere
}

define i32 @f() {
entry:
  ret i32 %entry ; error: 11: %entry is a block, not a value
}

define void @f() {
  call void @g() ; error: 13: @g is not defined or declared
  ret void
}

define void @f(i32 %x) {
  %x = add i32 1, 2 ; error: 3: %x is defined twice
  ret void
}

declare void @f()
declare void @f() ; error: 14: @f is defined twice

%T = type { i32 }
%T = type { i64 } ; error: 1: the type %T is defined twice

@g = external global %Missing ; error: 22: no type is named %Missing

%T = type { i32, %T } ; error: 11: the type %T contains itself

define void @f(ptr %p) {
  %x = store i32 0, ptr %p ; error: 3: no value to name
  ret void
}
