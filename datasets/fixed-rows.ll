; B[r][c] = A[r][c] + A[r][c + 1] on rows of 8, which assumes n < 8. A[r][c] is carried in a PHI.
define void @fixed_rows(i64 %n, [8 x double]* noalias %A, [8 x double]* noalias %B) {
entry:
  br label %row
row:
  %r = phi i64 [ 0, %entry ], [ %r.next, %row.end ]
  %A.first = getelementptr inbounds [8 x double], [8 x double]* %A, i64 %r, i64 0
  %first = load double, double* %A.first
  br label %column
column:
  %c = phi i64 [ 0, %row ], [ %c.next, %column ]
  %left = phi double [ %first, %row ], [ %right, %column ]
  %c.next = add nsw i64 %c, 1
  %A.right = getelementptr inbounds [8 x double], [8 x double]* %A, i64 %r, i64 %c.next
  %right = load double, double* %A.right
  %sum = fadd double %left, %right
  %B.here = getelementptr inbounds [8 x double], [8 x double]* %B, i64 %r, i64 %c
  store double %sum, double* %B.here
  %more.columns = icmp slt i64 %c.next, %n
  br i1 %more.columns, label %column, label %row.end
row.end:
  %r.next = add nsw i64 %r, 1
  %more.rows = icmp slt i64 %r.next, 3
  br i1 %more.rows, label %row, label %exit
exit:
  br label %return
return:
  ret void
}
