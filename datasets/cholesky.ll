; ModuleID = '<stdin>'
source_filename = "cholesky.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @cholesky(i64 noundef %n, [64 x double]* noalias noundef %L, double* noalias noundef %D, [64 x double]* noalias noundef %A) #0 {
entry:
  br label %entry.split

entry.split:                                      ; preds = %entry
  %cmp52 = icmp sgt i64 %n, 0
  br i1 %cmp52, label %for.cond1.preheader, label %for.end43

for.cond1.preheader:                              ; preds = %entry.split, %for.end39
  %i.053 = phi i64 [ %inc42, %for.end39 ], [ 0, %entry.split ]
  %cmp245.not = icmp eq i64 %i.053, 0
  br i1 %cmp245.not, label %for.end21, label %for.body4

for.body4:                                        ; preds = %for.cond1.preheader, %for.end
  %j.046 = phi i64 [ %inc20, %for.end ], [ 0, %for.cond1.preheader ]
  %arrayidx5 = getelementptr inbounds [64 x double], [64 x double]* %A, i64 %i.053, i64 %j.046
  %0 = load double, double* %arrayidx5, align 8, !tbaa !5
  %cmp742.not = icmp eq i64 %j.046, 0
  br i1 %cmp742.not, label %for.end, label %for.body9

for.body9:                                        ; preds = %for.body4, %for.body9
  %k.044 = phi i64 [ %inc, %for.body9 ], [ 0, %for.body4 ]
  %rest.043 = phi double [ %sub, %for.body9 ], [ %0, %for.body4 ]
  %arrayidx11 = getelementptr inbounds [64 x double], [64 x double]* %L, i64 %i.053, i64 %k.044
  %1 = load double, double* %arrayidx11, align 8, !tbaa !5
  %arrayidx13 = getelementptr inbounds [64 x double], [64 x double]* %L, i64 %j.046, i64 %k.044
  %2 = load double, double* %arrayidx13, align 8, !tbaa !5
  %mul = fmul double %1, %2
  %arrayidx14 = getelementptr inbounds double, double* %D, i64 %k.044
  %3 = load double, double* %arrayidx14, align 8, !tbaa !5
  %mul15 = fmul double %mul, %3
  %sub = fsub double %rest.043, %mul15
  %inc = add nuw nsw i64 %k.044, 1
  %exitcond.not = icmp eq i64 %inc, %j.046
  br i1 %exitcond.not, label %for.end, label %for.body9, !llvm.loop !9

for.end:                                          ; preds = %for.body9, %for.body4
  %rest.0.lcssa = phi double [ %0, %for.body4 ], [ %sub, %for.body9 ]
  %arrayidx16 = getelementptr inbounds double, double* %D, i64 %j.046
  %4 = load double, double* %arrayidx16, align 8, !tbaa !5
  %div = fdiv double %rest.0.lcssa, %4
  %arrayidx18 = getelementptr inbounds [64 x double], [64 x double]* %L, i64 %i.053, i64 %j.046
  store double %div, double* %arrayidx18, align 8, !tbaa !5
  %inc20 = add nuw nsw i64 %j.046, 1
  %exitcond55.not = icmp eq i64 %inc20, %i.053
  br i1 %exitcond55.not, label %for.end21, label %for.body4, !llvm.loop !12

for.end21:                                        ; preds = %for.end, %for.cond1.preheader
  %arrayidx23 = getelementptr inbounds [64 x double], [64 x double]* %A, i64 %i.053, i64 %i.053
  %5 = load double, double* %arrayidx23, align 8, !tbaa !5
  br i1 %cmp245.not, label %for.end39, label %for.body28

for.body28:                                       ; preds = %for.end21, %for.body28
  %k24.050 = phi i64 [ %inc38, %for.body28 ], [ 0, %for.end21 ]
  %pivot.049 = phi double [ %sub36, %for.body28 ], [ %5, %for.end21 ]
  %arrayidx30 = getelementptr inbounds [64 x double], [64 x double]* %L, i64 %i.053, i64 %k24.050
  %6 = load double, double* %arrayidx30, align 8, !tbaa !5
  %mul33 = fmul double %6, %6
  %arrayidx34 = getelementptr inbounds double, double* %D, i64 %k24.050
  %7 = load double, double* %arrayidx34, align 8, !tbaa !5
  %mul35 = fmul double %mul33, %7
  %sub36 = fsub double %pivot.049, %mul35
  %inc38 = add nuw nsw i64 %k24.050, 1
  %exitcond56.not = icmp eq i64 %inc38, %i.053
  br i1 %exitcond56.not, label %for.end39, label %for.body28, !llvm.loop !13

for.end39:                                        ; preds = %for.body28, %for.end21
  %pivot.0.lcssa = phi double [ %5, %for.end21 ], [ %sub36, %for.body28 ]
  %arrayidx40 = getelementptr inbounds double, double* %D, i64 %i.053
  store double %pivot.0.lcssa, double* %arrayidx40, align 8, !tbaa !5
  %inc42 = add nuw nsw i64 %i.053, 1
  %exitcond57.not = icmp eq i64 %inc42, %n
  br i1 %exitcond57.not, label %for.end43, label %for.cond1.preheader, !llvm.loop !14

for.end43:                                        ; preds = %for.end39, %entry.split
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
!14 = distinct !{!14, !10, !11}
