; B[i] = 0; B[i] = 1; ahead = B[i + 1]; A[i] = ahead. Storing B[i] twice says nothing against B[i + 1].
define void @awkward(i32 %n, double* noalias %A, double* noalias %B) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %use ]
  %A.i = getelementptr inbounds double, double* %A, i32 %i
  %B.i = getelementptr inbounds double, double* %B, i32 %i
  %more = icmp slt i32 %i, %n
  br i1 %more, label %make, label %exit
make:
  store double 0.0, double* %B.i
  store double 1.0, double* %B.i
  %B.next = getelementptr inbounds double, double* %B.i, i32 1
  %ahead = load double, double* %B.next
  br label %use
use:
  store double %ahead, double* %A.i
  %next = add nsw i32 %i, 1
  br label %head
exit:
  br label %return
return:
  ret void
}
