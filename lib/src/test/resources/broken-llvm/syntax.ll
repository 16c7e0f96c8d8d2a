; Text that is not LLVM IR. Each paragraph is a file of its own.

void f() {} ; error: 1: this is C, not LLVM IR

function f() {} ; error: 1: expected LLVM IR

define void @f() { ; error: 18: this '{' is never closed
  ret void

define void @f( { ; error: 15: this '(' is never closed
  ret void
}

declare void @f()) ; error: 18: this ')' closes nothing

source_filename = "a.c ; error: 19: this string is never closed

source_filename = “a.c” ; error: 19: U+201C

target datalayout = "p:0" ; error: 21: is not a rule of a data layout

define void @f() {
  %x = ad i32 1, 2 ; error: 8: expected an instruction, found 'ad'
  ret void
}

define void @f() {
  %x = add i32 1, ; error: 18: expected a value of type i32 before the end of the line
  %y = add i32 1, 2
  ret void
}

define void @f() {
  %x = icmp olt i32 1, 2 ; error: 13: expected a predicate of icmp
  ret void
}

define void @f() {
entry:
  %x = add i32 1, 2
next: ; error: 1: block %entry must end with a terminator
  ret void
}
