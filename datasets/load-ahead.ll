; B[i] = A[i + 1] - A[i], with A[i] carried in a PHI whose first value is loaded ahead of the SCoP.
define void @load_ahead(i32 %n, double* noalias %A, double* noalias %B) {
entry:
  %first = load double, double* %A
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %use ]
  %previous = phi double [ %first, %entry ], [ %current, %use ]
  %A.i = getelementptr inbounds double, double* %A, i32 %i
  %B.i = getelementptr inbounds double, double* %B, i32 %i
  %more = icmp slt i32 %i, %n
  br i1 %more, label %make, label %exit
make:
  %A.next = getelementptr inbounds double, double* %A.i, i32 1
  %current = load double, double* %A.next
  %rise = fsub double %current, %previous
  store double %rise, double* %B.i
  br label %use
use:
  %next = add nsw i32 %i, 1
  br label %head
exit:
  br label %return
return:
  ret void
}
