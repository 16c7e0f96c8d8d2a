; sum = A[i][0] + A[i][1], in a loop; old = B[i]; B[i] = old + sum; C[i + 1] = C[i] + sum; D[2 * i] = old.
define void @running_sums(i32 %n, [2 x double]* noalias %A, double* noalias %B, double* noalias %C, double* noalias %D) {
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
  %i.after = add nuw nsw i32 %i, 1
  %i.twice = mul nuw nsw i32 %i, 2
  %B.i = getelementptr inbounds double, double* %B, i32 %i
  %C.i = getelementptr inbounds double, double* %C, i32 %i
  %C.after = getelementptr inbounds double, double* %C, i32 %i.after
  %D.twice = getelementptr inbounds double, double* %D, i32 %i.twice
  %old = load double, double* %B.i
  %before = load double, double* %C.i
  %raised = fadd double %old, %total
  %running = fadd double %before, %total
  store double %raised, double* %B.i
  store double %running, double* %C.after
  store double %old, double* %D.twice
  %i.next = add nuw nsw i32 %i, 1
  br label %rows
exit:
  br label %return
return:
  ret void
}
