; expect: Stmt_body[i0] : 0 <= i0 < n }
; expect: MustWriteAccess := [Scalar: 0] [n] -> { Stmt_body[i0] -> MemRef_A[i0] }
define void @plain(i32 %n, double* %A) {
entry:
  br label %for
for:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %at = getelementptr double, double* %A, i32 %i
  store double 1.0, double* %at
  br label %latch
latch:
  %next = add nsw i32 %i, 1
  br label %for
exit:
  ret void
}

; The loop ends only if it meets n.
; expect: Defined Behavior Context: [n] -> { : 0 <= n <= 2147483647 }
define void @endless_if_negative(i32 %n, double* %A) {
entry:
  br label %for
for:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp ne i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %at = getelementptr double, double* %A, i32 %i
  store double 1.0, double* %at
  br label %latch
latch:
  %next = add nsw i32 %i, 1
  br label %for
exit:
  ret void
}

; rejected: NO_EFFECT
define void @never_entered(i32 %n, double* %A) {
entry:
  br label %for
for:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp slt i32 %i, 0
  br i1 %more, label %body, label %exit
body:
  %at = getelementptr double, double* %A, i32 %i
  store double 1.0, double* %at
  br label %latch
latch:
  %next = add nsw i32 %i, 1
  br label %for
exit:
  ret void
}

; rejected: NO_EFFECT
define void @endless(i32 %n, double* %A) {
entry:
  br label %for
for:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp sge i32 %i, 0
  br i1 %more, label %body, label %exit
body:
  %at = getelementptr double, double* %A, i32 %i
  store double 1.0, double* %at
  br label %latch
latch:
  %next = add nsw i32 %i, 1
  br label %for
exit:
  ret void
}

; expect: MemRef_A[o0] : -1 + i0 <= 2o0 <= i0 }
define void @halved(i32 %n, double* %A) {
entry:
  br label %for
for:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %half = sdiv i32 %i, 2
  %at = getelementptr double, double* %A, i32 %half
  store double 1.0, double* %at
  br label %latch
latch:
  %next = add nsw i32 %i, 1
  br label %for
exit:
  ret void
}

; expect: Stmt_then[i0] : 2 <= i0 <= 6 and i0 < n }
define void @unsigned_window(i32 %n, double* %A) {
entry:
  br label %for
for:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %shifted = sub nsw i32 %i, 2
  %inside = icmp ult i32 %shifted, 5
  br i1 %inside, label %then, label %latch
then:
  %at = getelementptr double, double* %A, i32 %i
  store double 1.0, double* %at
  br label %latch
latch:
  %next = add nsw i32 %i, 1
  br label %for
exit:
  ret void
}

; expect: Stmt_three[i0 = 3] : n >= 4 }
define void @cases(i32 %n, double* %A) {
entry:
  br label %for
for:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  switch i32 %i, label %latch [ i32 3, label %three ]
three:
  %at = getelementptr double, double* %A, i32 %i
  store double 1.0, double* %at
  br label %latch
latch:
  %next = add nsw i32 %i, 1
  br label %for
exit:
  ret void
}

; The call is assumed not to happen.
; expect: Invalid Context: [n, m] -> { : n > 0 and m >= 10 }
define void @error_block(i32 %n, double* %A, i32 %m) {
entry:
  br label %for
for:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %bad = icmp sgt i32 %m, 9
  br i1 %bad, label %fail, label %fine
fail:
  call void @report()
  br label %fine
fine:
  %at = getelementptr double, double* %A, i32 %i
  store double 1.0, double* %at
  br label %latch
latch:
  %next = add nsw i32 %i, 1
  br label %for
exit:
  ret void
}

declare void @report()
