; self-referring-phi.c. On the back edge, %kept takes the value of %kept.

define void @spread(i32 %n, double* noalias %A, double* noalias %B) {
entry:
  br label %rows

rows:
  %i = phi i32 [ 0, %entry ], [ %i.next, %next ]
  %more.rows = icmp slt i32 %i, %n
  br i1 %more.rows, label %fetch, label %done

fetch:
  %B.i = getelementptr inbounds double, double* %B, i32 %i
  %loaded = load double, double* %B.i
  br label %add

add:
  %j = phi i32 [ 0, %fetch ], [ %j.next, %add ]
  %kept = phi double [ %loaded, %fetch ], [ %kept, %add ]
  %A.j = getelementptr inbounds double, double* %A, i32 %j
  %old = load double, double* %A.j
  %sum = fadd double %old, %kept
  store double %sum, double* %A.j
  %j.next = add nuw nsw i32 %j, 1
  %more = icmp slt i32 %j.next, %n
  br i1 %more, label %add, label %next

next:
  %i.next = add nuw nsw i32 %i, 1
  br label %rows

done:
  ret void
}
