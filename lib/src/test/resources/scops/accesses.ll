; expect: double MemRef_B[*][10]
; expect: MemRef_B[2, i0]
; expect: Assumed Context: [n] -> { : n <= 10 }
define void @rows(i32 %n, double* %A, [10 x double]* %B) {
entry:
  br label %for
for:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %at = getelementptr [10 x double], [10 x double]* %B, i32 2, i32 %i
  store double 1.0, double* %at
  br label %latch
latch:
  %next = add nsw i32 %i, 1
  br label %for
exit:
  ret void
}

; expect: double MemRef_A[*][%m]
; expect: MemRef_A[i0, 3]
define void @parametric_rows(i32 %n, double* %A, i64 %m) {
entry:
  br label %for
for:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %row = sext i32 %i to i64
  %start = mul nsw i64 %row, %m
  %index = add nsw i64 %start, 3
  %at = getelementptr double, double* %A, i64 %index
  store double 1.0, double* %at
  br label %latch
latch:
  %next = add nsw i32 %i, 1
  br label %for
exit:
  ret void
}

; The memset shrinks the element to a byte, so the store covers eight.
; expect: MemRef_A[o0] : 0 <= o0 <= 15 }
; expect: MemRef_A[o0] : 8i0 <= o0 <= 7 + 8i0 }
define void @cleared(i32 %n, double* %A) {
entry:
  br label %for
for:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %bytes = bitcast double* %A to i8*
  call void @llvm.memset.p0i8.i64(i8* %bytes, i8 0, i64 16, i1 false)
  %at = getelementptr double, double* %A, i32 %i
  store double 1.0, double* %at
  br label %latch
latch:
  %next = add nsw i32 %i, 1
  br label %for
exit:
  ret void
}

; expect: MayWriteAccess := [Scalar: 0] [n] -> { Stmt_body__TO__latch[i0] -> MemRef_A[i0] }
; expect: Stmt_body__TO__latch[i0] -> MemRef_limit[]
; expect: Guard: A does not overlap B
define void @data_dependent(i32 %n, double* %A, double* %B, double %limit) {
entry:
  br label %for
for:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %x = load double, double* %B
  %big = fcmp ogt double %x, %limit
  br i1 %big, label %then, label %latch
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

; expect: Stmt_body_b[i0] -> MemRef_B[0]
; expect: Guard: true
define void @independent(i32 %n, double* %A, double* noalias %B) {
entry:
  br label %for
for:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %at = getelementptr double, double* %A, i32 %i
  store double 1.0, double* %at
  store double 2.0, double* %B
  br label %latch
latch:
  %next = add nsw i32 %i, 1
  br label %for
exit:
  ret void
}

; expect: Stmt_body[i0] -> MemRef_x[]
; expect: Stmt_use[i0] -> MemRef_x[]
define void @pure_call(i32 %n, double* %A) {
entry:
  br label %for
for:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  %x = call double @pure(i32 %i)
  br label %use
use:
  store double %x, double* %A
  br label %latch
latch:
  %next = add nsw i32 %i, 1
  br label %for
exit:
  ret void
}

; The sum passes through a PHI, and leaves by one of two edges.
; expect: Stmt_body[i0] -> MemRef_sum__phi[]
; expect: Stmt_body[i0] -> MemRef_result[]
define double @sum(i32 %n, double* %A) {
entry:
  br label %guard
guard:
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %body, label %exit
body:
  %i = phi i32 [ 0, %guard ], [ %next, %body ]
  %sum = phi double [ undef, %guard ], [ %more, %body ]
  %x = load double, double* %A
  %more = fadd double %sum, %x
  %next = add nsw i32 %i, 1
  %again = icmp slt i32 %next, %n
  br i1 %again, label %body, label %exit
exit:
  %result = phi double [ 0.0, %guard ], [ %more, %body ]
  ret double %result
}

declare double @pure(i32) readnone
declare void @llvm.memset.p0i8.i64(i8*, i8, i64, i1)
