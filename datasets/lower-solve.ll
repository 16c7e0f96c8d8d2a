; ModuleID = '<stdin>'
source_filename = "lower-solve.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @lower_solve(i64 noundef %n, [8 x double]* noalias noundef %L, [64 x double]* noalias noundef %B) #0 {
entry:
  br label %entry.split

entry.split:                                      ; preds = %entry
  %cmp25 = icmp sgt i64 %n, 0
  br i1 %cmp25, label %for.cond1.preheader, label %for.end23

for.cond1.preheader:                              ; preds = %entry.split, %for.inc21
  %column.026 = phi i64 [ %inc22, %for.inc21 ], [ 0, %entry.split ]
  %arrayidx17.phi.trans.insert = getelementptr inbounds [64 x double], [64 x double]* %B, i64 0, i64 %column.026
  br label %for.cond5.preheader

for.cond5.preheader:                              ; preds = %for.cond1.preheader, %for.end
  %i.023 = phi i64 [ 0, %for.cond1.preheader ], [ %inc19, %for.end ]
  %cmp621.not = icmp eq i64 %i.023, 0
  br i1 %cmp621.not, label %for.cond5.preheader.for.end_crit_edge, label %for.body8.lr.ph

for.cond5.preheader.for.end_crit_edge:            ; preds = %for.cond5.preheader
  %.pre29 = load double, double* %arrayidx17.phi.trans.insert, align 8, !tbaa !5
  br label %for.end

for.body8.lr.ph:                                  ; preds = %for.cond5.preheader
  %arrayidx13 = getelementptr inbounds [64 x double], [64 x double]* %B, i64 %i.023, i64 %column.026
  %.pre = load double, double* %arrayidx13, align 8, !tbaa !5
  br label %for.body8

for.body8:                                        ; preds = %for.body8.lr.ph, %for.body8
  %0 = phi double [ %.pre, %for.body8.lr.ph ], [ %sub, %for.body8 ]
  %k.022 = phi i64 [ 0, %for.body8.lr.ph ], [ %inc, %for.body8 ]
  %arrayidx9 = getelementptr inbounds [8 x double], [8 x double]* %L, i64 %i.023, i64 %k.022
  %1 = load double, double* %arrayidx9, align 8, !tbaa !5
  %arrayidx11 = getelementptr inbounds [64 x double], [64 x double]* %B, i64 %k.022, i64 %column.026
  %2 = load double, double* %arrayidx11, align 8, !tbaa !5
  %mul = fmul double %1, %2
  %sub = fsub double %0, %mul
  store double %sub, double* %arrayidx13, align 8, !tbaa !5
  %inc = add nuw nsw i64 %k.022, 1
  %exitcond.not = icmp eq i64 %inc, %i.023
  br i1 %exitcond.not, label %for.end, label %for.body8, !llvm.loop !9

for.end:                                          ; preds = %for.body8, %for.cond5.preheader.for.end_crit_edge
  %3 = phi double [ %.pre29, %for.cond5.preheader.for.end_crit_edge ], [ %sub, %for.body8 ]
  %arrayidx15 = getelementptr inbounds [8 x double], [8 x double]* %L, i64 %i.023, i64 %i.023
  %4 = load double, double* %arrayidx15, align 8, !tbaa !5
  %arrayidx17 = getelementptr inbounds [64 x double], [64 x double]* %B, i64 %i.023, i64 %column.026
  %div = fdiv double %3, %4
  store double %div, double* %arrayidx17, align 8, !tbaa !5
  %inc19 = add nuw nsw i64 %i.023, 1
  %exitcond27.not = icmp eq i64 %inc19, 8
  br i1 %exitcond27.not, label %for.inc21, label %for.cond5.preheader, !llvm.loop !12

for.inc21:                                        ; preds = %for.end
  %inc22 = add nuw nsw i64 %column.026, 1
  %exitcond28.not = icmp eq i64 %inc22, %n
  br i1 %exitcond28.not, label %for.end23, label %for.cond1.preheader, !llvm.loop !13

for.end23:                                        ; preds = %for.inc21, %entry.split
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
!13 = distinct !{!13, !10, !11}
