; A SCoP says which loops of its function it lacks.

; expect: Left out: the loop at %outer around it, because the call of @log has unknown effects
define void @innerOnly(i64 %n, ptr %A) {
entry:
  br label %outer
outer:
  %i = phi i64 [0, %entry], [%i.next, %latch]
  br label %inner
inner:
  %j = phi i64 [0, %outer], [%j.next, %inner]
  %a = getelementptr inbounds double, ptr %A, i64 %j
  store double 1.0, ptr %a
  %j.next = add nsw i64 %j, 1
  %again = icmp slt i64 %j.next, 8
  br i1 %again, label %inner, label %latch
latch:
  call void @log()
  %i.next = add nsw i64 %i, 1
  %more = icmp slt i64 %i.next, %n
  br i1 %more, label %outer, label %exit
exit:
  ret void
}

; expect: Left out: the loop at %second, which is in another SCoP
; expect: Left out: the loop at %first, which is in another SCoP
define void @twoParts(ptr %A) {
entry:
  br label %first
first:
  %i = phi i64 [0, %entry], [%i.next, %first]
  %a = getelementptr inbounds double, ptr %A, i64 %i
  store double 1.0, ptr %a
  %i.next = add nsw i64 %i, 1
  %more = icmp slt i64 %i.next, 8
  br i1 %more, label %first, label %between
between:
  call void @log()
  br label %second
second:
  %j = phi i64 [0, %between], [%j.next, %second]
  %b = getelementptr inbounds double, ptr %A, i64 %j
  store double 2.0, ptr %b
  %j.next = add nsw i64 %j, 1
  %again = icmp slt i64 %j.next, 8
  br i1 %again, label %second, label %exit
exit:
  ret void
}

declare void @log()
