; atax.c, in the shape that loop rotation and load elimination give it.
; %sum and %factor are copies of tmp[i] that travel in PHIs.

define void @atax(i32 %n, [3 x double]* noalias %A, double* noalias %x, double* %y, double* %tmp) {
entry:
  br label %rows

rows:
  %i = phi i32 [ 0, %entry ], [ %i.next, %next ]
  %more.rows = icmp slt i32 %i, %n
  br i1 %more.rows, label %clear, label %done

clear:
  %tmp.i = getelementptr inbounds double, double* %tmp, i32 %i
  store double 0.0, double* %tmp.i
  br label %dot

dot:
  %j = phi i32 [ 0, %clear ], [ %j.next, %dot ]
  %sum = phi double [ 0.0, %clear ], [ %total, %dot ]
  %A.ij = getelementptr inbounds [3 x double], [3 x double]* %A, i32 %i, i32 %j
  %aj = load double, double* %A.ij
  %x.j = getelementptr inbounds double, double* %x, i32 %j
  %xj = load double, double* %x.j
  %product = fmul double %aj, %xj
  %total = fadd double %sum, %product
  store double %total, double* %tmp.i
  %j.next = add nuw nsw i32 %j, 1
  %more.dot = icmp slt i32 %j.next, 3
  br i1 %more.dot, label %dot, label %carry

carry:
  br label %update

update:
  %k = phi i32 [ 0, %carry ], [ %k.next, %reload ]
  %factor = phi double [ %total, %carry ], [ %again, %reload ]
  %A.ik = getelementptr inbounds [3 x double], [3 x double]* %A, i32 %i, i32 %k
  %ak = load double, double* %A.ik
  %y.k = getelementptr inbounds double, double* %y, i32 %k
  %old = load double, double* %y.k
  %step = fmul double %ak, %factor
  %new = fadd double %old, %step
  store double %new, double* %y.k
  %k.next = add nuw nsw i32 %k, 1
  %more.update = icmp slt i32 %k.next, 3
  br i1 %more.update, label %reload, label %next

reload:                                 ; y may overlap tmp, so tmp[i] is loaded again
  %again = load double, double* %tmp.i
  br label %update

next:
  %i.next = add nuw nsw i32 %i, 1
  br label %rows

done:
  ret void
}
