; weight = i < 2 ? 0.5 : 1; A[i] = weight; B[i] = weight. A[i] holds the PHI that the last statement reads.
define void @stored_phi(i32 %n, double* noalias %A, double* noalias %B) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %use ]
  %A.i = getelementptr inbounds double, double* %A, i32 %i
  %B.i = getelementptr inbounds double, double* %B, i32 %i
  %more = icmp slt i32 %i, %n
  br i1 %more, label %make, label %exit
make:
  %early = icmp slt i32 %i, 2
  br i1 %early, label %ramp, label %keep
ramp:
  br label %keep
keep:
  %weight = phi double [ 0.5, %ramp ], [ 1.0, %make ]
  store double %weight, double* %A.i
  br label %use
use:
  store double %weight, double* %B.i
  %next = add nsw i32 %i, 1
  br label %head
exit:
  br label %return
return:
  ret void
}
