; sum = A[i][0] + A[i][1], in a loop; B[i] = sum. Until then, B[i] is free to hold the sum.
define void @row_sums(i32 %n, [2 x double]* noalias %A, double* noalias %B) {
entry:
  br label %rows
rows:
  %i = phi i32 [ 0, %entry ], [ %i.next, %finish ]
  %more.rows = icmp slt i32 %i, %n
  br i1 %more.rows, label %start, label %exit
start:
  br label %add
add:
  %j = phi i32 [ 0, %start ], [ %j.next, %add ]
  %sum = phi double [ 0.0, %start ], [ %total, %add ]
  %A.ij = getelementptr inbounds [2 x double], [2 x double]* %A, i32 %i, i32 %j
  %term = load double, double* %A.ij
  %total = fadd double %sum, %term
  %j.next = add nuw nsw i32 %j, 1
  %more.terms = icmp slt i32 %j.next, 2
  br i1 %more.terms, label %add, label %finish
finish:
  %B.i = getelementptr inbounds double, double* %B, i32 %i
  store double %total, double* %B.i
  %i.next = add nuw nsw i32 %i, 1
  br label %rows
exit:
  br label %return
return:
  ret void
}
