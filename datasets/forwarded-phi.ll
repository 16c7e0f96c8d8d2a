; forwarded-phi.c, with one block for each of its labels.

define void @relay(i32 %n, double* noalias %A, double* noalias %B) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %put ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %fetch, label %done

fetch:
  %B.i = getelementptr inbounds double, double* %B, i32 %i
  %loaded = load double, double* %B.i
  br label %pass

pass:
  %passed = phi double [ %loaded, %fetch ]
  br label %put

put:
  %A.i = getelementptr inbounds double, double* %A, i32 %i
  store double %passed, double* %A.i
  %i.next = add nuw nsw i32 %i, 1
  br label %loop

done:
  ret void
}
