; Pointers that are loaded only to reach elements.

; expect: -> MemRef_rows[i0, 2]
; expect: -> MemRef_rows[0, i0]
; expect: Guard: the rows of rows are distinct; and no pointer to an array is overwritten
define void @row_pointers(i64 %n, ptr noalias %rows) {
entry:
  br label %for
for:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %more = icmp slt i64 %i, %n
  br i1 %more, label %body, label %exit
body:
  %first = load ptr, ptr %rows
  %from = getelementptr inbounds double, ptr %first, i64 %i
  %value = load double, ptr %from
  %slot = getelementptr inbounds ptr, ptr %rows, i64 %i
  %row = load ptr, ptr %slot
  %to = getelementptr inbounds double, ptr %row, i64 2
  store double %value, ptr %to
  %next = add nsw i64 %i, 1
  br label %for
exit:
  ret void
}

; Two loads of one member are one array.
; expect: -> MemRef_data[i0]
; expect: -> MemRef_data[1 + i0]
; expect: Guard: no pointer to an array is overwritten
define void @member(i64 %n, ptr %vector) {
entry:
  br label %for
for:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %more = icmp slt i64 %i, %n
  br i1 %more, label %body, label %exit
body:
  %next = add nsw i64 %i, 1
  %member = getelementptr inbounds { i64, ptr }, ptr %vector, i64 0, i32 1
  %data = load ptr, ptr %member
  %from = getelementptr inbounds i8, ptr %data, i64 %next
  %value = load i8, ptr %from
  %again = load ptr, ptr %member
  %to = getelementptr inbounds i8, ptr %again, i64 %i
  store i8 %value, ptr %to
  br label %for
exit:
  ret void
}
