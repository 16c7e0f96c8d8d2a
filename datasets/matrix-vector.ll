; ModuleID = '<stdin>'
source_filename = "matrix-vector.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @matrix_vector(i64 noundef %m, i64 noundef %n, double* noalias noundef %y, [64 x double]* noalias noundef %A, double* noalias noundef %x) #0 {
entry:
  br label %entry.split

entry.split:                                      ; preds = %entry
  %cmp11 = icmp sgt i64 %m, 0
  br i1 %cmp11, label %for.cond1.preheader.lr.ph, label %for.end10

for.cond1.preheader.lr.ph:                        ; preds = %entry.split
  %cmp29 = icmp sgt i64 %n, 0
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.inc8
  %i.012 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %inc9, %for.inc8 ]
  br i1 %cmp29, label %for.body4.lr.ph, label %for.inc8

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %arrayidx7 = getelementptr inbounds double, double* %y, i64 %i.012
  %arrayidx7.promoted = load double, double* %arrayidx7, align 8, !tbaa !5
  br label %for.body4

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %add14 = phi double [ %arrayidx7.promoted, %for.body4.lr.ph ], [ %add, %for.body4 ]
  %j.010 = phi i64 [ 0, %for.body4.lr.ph ], [ %inc, %for.body4 ]
  %arrayidx5 = getelementptr inbounds [64 x double], [64 x double]* %A, i64 %i.012, i64 %j.010
  %0 = load double, double* %arrayidx5, align 8, !tbaa !5
  %arrayidx6 = getelementptr inbounds double, double* %x, i64 %j.010
  %1 = load double, double* %arrayidx6, align 8, !tbaa !5
  %mul = fmul double %0, %1
  %add = fadd double %add14, %mul
  %inc = add nuw nsw i64 %j.010, 1
  %exitcond.not = icmp eq i64 %inc, %n
  br i1 %exitcond.not, label %for.cond1.for.inc8_crit_edge, label %for.body4, !llvm.loop !9

for.cond1.for.inc8_crit_edge:                     ; preds = %for.body4
  store double %add, double* %arrayidx7, align 8, !tbaa !5
  br label %for.inc8

for.inc8:                                         ; preds = %for.cond1.for.inc8_crit_edge, %for.cond1.preheader
  %inc9 = add nuw nsw i64 %i.012, 1
  %exitcond15.not = icmp eq i64 %inc9, %m
  br i1 %exitcond15.not, label %for.end10, label %for.cond1.preheader, !llvm.loop !12

for.end10:                                        ; preds = %for.inc8, %entry.split
  ret void
}

; Function Attrs: argmemonly nofree nosync nounwind willreturn
declare void @llvm.lifetime.start.p0i8(i64 immarg, i8* nocapture) #1

; Function Attrs: argmemonly nofree nosync nounwind willreturn
declare void @llvm.lifetime.end.p0i8(i64 immarg, i8* nocapture) #1

attributes #0 = { nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { argmemonly nofree nosync nounwind willreturn }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 1}
!4 = !{!"Debian clang version 14.0.6"}
!5 = !{!6, !6, i64 0}
!6 = !{!"double", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = distinct !{!9, !10, !11}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!"llvm.loop.unroll.disable"}
!12 = distinct !{!12, !10, !11}
