; A[i] += A[i]; B[i] = that sum. Its operand is overwritten, but A[i] holds the sum itself.
define void @lost_operand(i32 %n, double* noalias %A, double* noalias %B) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %use ]
  %A.i = getelementptr inbounds double, double* %A, i32 %i
  %B.i = getelementptr inbounds double, double* %B, i32 %i
  %more = icmp slt i32 %i, %n
  br i1 %more, label %make, label %exit
make:
  %old = load double, double* %A.i
  %doubled = fadd double %old, %old
  store double %doubled, double* %A.i
  br label %use
use:
  store double %doubled, double* %B.i
  %next = add nsw i32 %i, 1
  br label %head
exit:
  br label %return
return:
  ret void
}
