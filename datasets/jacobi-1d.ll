; jacobi-1d.c, in the shape that loop rotation and load elimination give it.
; %left and %middle are copies of A[i] and A[i + 1] that travel in PHIs.

define void @jacobi(i32 %steps, i32 %n, double* noalias %A, double* noalias %B) {
entry:
  br label %time

time:
  %t = phi i32 [ 0, %entry ], [ %t.next, %next ]
  %more.steps = icmp slt i32 %t, %steps
  br i1 %more.steps, label %guard, label %done

guard:
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %prime, label %next

prime:
  %first = load double, double* %A
  %A.1 = getelementptr inbounds double, double* %A, i32 1
  %second = load double, double* %A.1
  br label %smooth

smooth:
  %i = phi i32 [ 0, %prime ], [ %i.next, %smooth ]
  %middle = phi double [ %second, %prime ], [ %right, %smooth ]
  %left = phi double [ %first, %prime ], [ %middle, %smooth ]
  %i.next = add nuw nsw i32 %i, 1
  %i.right = add nuw nsw i32 %i, 2
  %A.right = getelementptr inbounds double, double* %A, i32 %i.right
  %right = load double, double* %A.right
  %two = fadd double %left, %middle
  %three = fadd double %two, %right
  %mean = fdiv double %three, 3.0
  %B.i = getelementptr inbounds double, double* %B, i32 %i.next
  store double %mean, double* %B.i
  %more.smooth = icmp slt i32 %i.next, %n
  br i1 %more.smooth, label %smooth, label %turn

turn:
  br label %copy

copy:
  %k = phi i32 [ 0, %turn ], [ %k.next, %copy ]
  %k.next = add nuw nsw i32 %k, 1
  %B.k = getelementptr inbounds double, double* %B, i32 %k.next
  %copied = load double, double* %B.k
  %A.k = getelementptr inbounds double, double* %A, i32 %k.next
  store double %copied, double* %A.k
  %more.copy = icmp slt i32 %k.next, %n
  br i1 %more.copy, label %copy, label %next

next:
  %t.next = add nuw nsw i32 %t, 1
  br label %time

done:
  ret void
}
