; ModuleID = '<stdin>'
source_filename = "lu.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @lu([8 x double]* noalias noundef %A) #0 {
entry:
  br label %entry.split

entry.split:                                      ; preds = %entry
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %entry.split, %for.inc48
  %i.056 = phi i64 [ 0, %entry.split ], [ %inc49, %for.inc48 ]
  %cmp248.not = icmp eq i64 %i.056, 0
  br i1 %cmp248.not, label %for.body25.lr.ph, label %for.body4

for.body25.lr.ph:                                 ; preds = %for.cond1.preheader, %for.end
  br label %for.body25

for.body4:                                        ; preds = %for.cond1.preheader, %for.end
  %j.049 = phi i64 [ %inc19, %for.end ], [ 0, %for.cond1.preheader ]
  %arrayidx5 = getelementptr inbounds [8 x double], [8 x double]* %A, i64 %i.056, i64 %j.049
  %0 = load double, double* %arrayidx5, align 8, !tbaa !5
  %cmp745.not = icmp eq i64 %j.049, 0
  br i1 %cmp745.not, label %for.end, label %for.body9

for.body9:                                        ; preds = %for.body4, %for.body9
  %k.047 = phi i64 [ %inc, %for.body9 ], [ 0, %for.body4 ]
  %rest.046 = phi double [ %sub, %for.body9 ], [ %0, %for.body4 ]
  %arrayidx11 = getelementptr inbounds [8 x double], [8 x double]* %A, i64 %i.056, i64 %k.047
  %1 = load double, double* %arrayidx11, align 8, !tbaa !5
  %arrayidx13 = getelementptr inbounds [8 x double], [8 x double]* %A, i64 %k.047, i64 %j.049
  %2 = load double, double* %arrayidx13, align 8, !tbaa !5
  %mul = fmul double %1, %2
  %sub = fsub double %rest.046, %mul
  %inc = add nuw nsw i64 %k.047, 1
  %exitcond.not = icmp eq i64 %inc, %j.049
  br i1 %exitcond.not, label %for.end, label %for.body9, !llvm.loop !9

for.end:                                          ; preds = %for.body9, %for.body4
  %rest.0.lcssa = phi double [ %0, %for.body4 ], [ %sub, %for.body9 ]
  %arrayidx15 = getelementptr inbounds [8 x double], [8 x double]* %A, i64 %j.049, i64 %j.049
  %3 = load double, double* %arrayidx15, align 8, !tbaa !5
  %div = fdiv double %rest.0.lcssa, %3
  store double %div, double* %arrayidx5, align 8, !tbaa !5
  %inc19 = add nuw nsw i64 %j.049, 1
  %exitcond58.not = icmp eq i64 %inc19, %i.056
  br i1 %exitcond58.not, label %for.body25.lr.ph, label %for.body4, !llvm.loop !12

for.body25:                                       ; preds = %for.body25.lr.ph, %for.end42
  %j21.055 = phi i64 [ %i.056, %for.body25.lr.ph ], [ %inc46, %for.end42 ]
  %arrayidx28 = getelementptr inbounds [8 x double], [8 x double]* %A, i64 %i.056, i64 %j21.055
  %4 = load double, double* %arrayidx28, align 8, !tbaa !5
  br i1 %cmp248.not, label %for.end42, label %for.body33

for.body33:                                       ; preds = %for.body25, %for.body33
  %k29.052 = phi i64 [ %inc41, %for.body33 ], [ 0, %for.body25 ]
  %rest26.051 = phi double [ %sub39, %for.body33 ], [ %4, %for.body25 ]
  %arrayidx35 = getelementptr inbounds [8 x double], [8 x double]* %A, i64 %i.056, i64 %k29.052
  %5 = load double, double* %arrayidx35, align 8, !tbaa !5
  %arrayidx37 = getelementptr inbounds [8 x double], [8 x double]* %A, i64 %k29.052, i64 %j21.055
  %6 = load double, double* %arrayidx37, align 8, !tbaa !5
  %mul38 = fmul double %5, %6
  %sub39 = fsub double %rest26.051, %mul38
  %inc41 = add nuw nsw i64 %k29.052, 1
  %exitcond59.not = icmp eq i64 %inc41, %i.056
  br i1 %exitcond59.not, label %for.end42, label %for.body33, !llvm.loop !13

for.end42:                                        ; preds = %for.body33, %for.body25
  %rest26.0.lcssa = phi double [ %4, %for.body25 ], [ %sub39, %for.body33 ]
  store double %rest26.0.lcssa, double* %arrayidx28, align 8, !tbaa !5
  %inc46 = add nuw nsw i64 %j21.055, 1
  %cmp23 = icmp ult i64 %j21.055, 7
  br i1 %cmp23, label %for.body25, label %for.inc48, !llvm.loop !14

for.inc48:                                        ; preds = %for.end42
  %inc49 = add nuw nsw i64 %i.056, 1
  %exitcond60.not = icmp eq i64 %inc49, 8
  br i1 %exitcond60.not, label %for.end50, label %for.cond1.preheader, !llvm.loop !15

for.end50:                                        ; preds = %for.inc48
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
!15 = distinct !{!15, !10, !11}
