; Saves A in B, and replaces each A[i + 1] by the sum of the old A[i], A[i + 1] and A[i + 2].
define void @smooth_in_place(i32 %n, double* noalias %A, double* noalias %B) {
entry:
  br label %guard
guard:
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %prime, label %exit
prime:
  %A.1 = getelementptr inbounds double, double* %A, i32 1
  %B.1 = getelementptr inbounds double, double* %B, i32 1
  %first = load double, double* %A
  %second = load double, double* %A.1
  store double %first, double* %B
  store double %second, double* %B.1
  br label %smooth
smooth:
  %i = phi i32 [ 0, %prime ], [ %i.next, %smooth ]
  %middle = phi double [ %second, %prime ], [ %right, %smooth ]
  %left = phi double [ %first, %prime ], [ %middle, %smooth ]
  %i.next = add nuw nsw i32 %i, 1
  %i.right = add nuw nsw i32 %i, 2
  %A.middle = getelementptr inbounds double, double* %A, i32 %i.next
  %A.right = getelementptr inbounds double, double* %A, i32 %i.right
  %B.right = getelementptr inbounds double, double* %B, i32 %i.right
  %right = load double, double* %A.right
  store double %right, double* %B.right
  %two = fadd double %left, %middle
  %three = fadd double %two, %right
  store double %three, double* %A.middle
  %more = icmp slt i32 %i.next, %n
  br i1 %more, label %smooth, label %exit
exit:
  br label %return
return:
  ret void
}
