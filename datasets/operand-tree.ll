; result = B[i] * scale + B[i]; A[i] = result. A second statement can compute the result again.
define void @operand_tree(i32 %n, double %scale, double* noalias %A, double* noalias %B) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %use ]
  %A.i = getelementptr inbounds double, double* %A, i32 %i
  %B.i = getelementptr inbounds double, double* %B, i32 %i
  %more = icmp slt i32 %i, %n
  br i1 %more, label %make, label %exit
make:
  %loaded = load double, double* %B.i
  %scaled = fmul double %loaded, %scale
  %result = fadd double %scaled, %loaded
  br label %use
use:
  store double %result, double* %A.i
  %next = add nsw i32 %i, 1
  br label %head
exit:
  br label %return
return:
  ret void
}
