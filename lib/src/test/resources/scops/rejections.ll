; rejected: NON_AFFINE_ACCESS
define void @square(i32 %n, double* %A) {
entry:
  br label %for
for:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %square = mul i32 %i, %i
  %at = getelementptr double, double* %A, i32 %square
  store double 1.0, double* %at
  br label %latch
latch:
  %next = add nsw i32 %i, 1
  br label %for
exit:
  ret void
}

; rejected: LOOP_BOUND
define void @square_bound(i32 %n, double* %A) {
entry:
  br label %for
for:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %bound = mul i32 %i, %i
  %more = icmp slt i32 %i, %bound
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

; rejected: INSTRUCTION
define void @fenced(i32 %n, double* %A) {
entry:
  br label %for
for:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  fence seq_cst
  %at = getelementptr double, double* %A, i32 %i
  store double 1.0, double* %at
  br label %latch
latch:
  %next = add nsw i32 %i, 1
  br label %for
exit:
  ret void
}

; rejected: BRANCH_CONDITION
define void @undefined_bound(i32 %n, double* %A) {
entry:
  br label %for
for:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp slt i32 %i, undef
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

; rejected: CALL
define void @always_calls(i32 %n, double* %A) {
entry:
  br label %for
for:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  call void @report()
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

; rejected: NO_EFFECT
define void @always_fails(i32 %n, double* %A) {
entry:
  br label %for
for:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  call void @report()
  %at = getelementptr double, double* %A, i32 %i
  store double 1.0, double* %at
  br label %latch
latch:
  %next = add nsw i32 %i, 1
  br label %for
exit:
  ret void
}

; rejected: BASE_ADDRESS
define void @row_replaced(i32 %n, double* %A, double** %rows) {
entry:
  br label %for
for:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %slot = getelementptr double*, double** %rows, i32 %i
  %row = load double*, double** %slot
  store double 1.0, double* %row
  store double* %A, double** %rows
  br label %latch
latch:
  %next = add nsw i32 %i, 1
  br label %for
exit:
  ret void
}

; rejected: INFEASIBLE
define void @beyond_the_row(i32 %n, double* %A, [10 x double]* %B) {
entry:
  br label %for
for:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %at = getelementptr [10 x double], [10 x double]* %B, i32 %i, i32 10
  store double 1.0, double* %at
  br label %latch
latch:
  %next = add nsw i32 %i, 1
  br label %for
exit:
  ret void
}

; rejected: NO_REGION
define void @straight() {
  ret void
}

declare void @report()
