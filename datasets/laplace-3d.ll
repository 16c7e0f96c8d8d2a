; ModuleID = '<stdin>'
source_filename = "laplace-3d.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @laplace_3d([6 x [8 x double]]* noalias noundef %out, [6 x [8 x double]]* noalias noundef %in) #0 {
entry:
  br label %entry.split

entry.split:                                      ; preds = %entry
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %entry.split, %for.inc45
  %i.039 = phi i64 [ 1, %entry.split ], [ %add, %for.inc45 ]
  %sub = add nsw i64 %i.039, -1
  %add = add nuw nsw i64 %i.039, 1
  br label %for.cond5.preheader

for.cond5.preheader:                              ; preds = %for.cond1.preheader, %for.inc42
  %j.038 = phi i64 [ 1, %for.cond1.preheader ], [ %add21, %for.inc42 ]
  %sub16 = add nsw i64 %j.038, -1
  %add21 = add nuw nsw i64 %j.038, 1
  %arrayidx28.phi.trans.insert = getelementptr inbounds [6 x [8 x double]], [6 x [8 x double]]* %in, i64 %i.039, i64 %j.038, i64 0
  %.pre = load double, double* %arrayidx28.phi.trans.insert, align 8, !tbaa !5
  %arrayidx37.phi.trans.insert = getelementptr inbounds [6 x [8 x double]], [6 x [8 x double]]* %in, i64 %i.039, i64 %j.038, i64 1
  %.pre42 = load double, double* %arrayidx37.phi.trans.insert, align 8, !tbaa !5
  br label %for.body8

for.body8:                                        ; preds = %for.cond5.preheader, %for.body8
  %0 = phi double [ %.pre42, %for.cond5.preheader ], [ %6, %for.body8 ]
  %1 = phi double [ %.pre, %for.cond5.preheader ], [ %0, %for.body8 ]
  %k.037 = phi i64 [ 1, %for.cond5.preheader ], [ %add32, %for.body8 ]
  %arrayidx10 = getelementptr inbounds [6 x [8 x double]], [6 x [8 x double]]* %in, i64 %sub, i64 %j.038, i64 %k.037
  %2 = load double, double* %arrayidx10, align 8, !tbaa !5
  %arrayidx13 = getelementptr inbounds [6 x [8 x double]], [6 x [8 x double]]* %in, i64 %add, i64 %j.038, i64 %k.037
  %3 = load double, double* %arrayidx13, align 8, !tbaa !5
  %add14 = fadd double %2, %3
  %arrayidx18 = getelementptr inbounds [6 x [8 x double]], [6 x [8 x double]]* %in, i64 %i.039, i64 %sub16, i64 %k.037
  %4 = load double, double* %arrayidx18, align 8, !tbaa !5
  %add19 = fadd double %add14, %4
  %arrayidx23 = getelementptr inbounds [6 x [8 x double]], [6 x [8 x double]]* %in, i64 %i.039, i64 %add21, i64 %k.037
  %5 = load double, double* %arrayidx23, align 8, !tbaa !5
  %add24 = fadd double %add19, %5
  %add29 = fadd double %add24, %1
  %add32 = add nuw nsw i64 %k.037, 1
  %arrayidx33 = getelementptr inbounds [6 x [8 x double]], [6 x [8 x double]]* %in, i64 %i.039, i64 %j.038, i64 %add32
  %6 = load double, double* %arrayidx33, align 8, !tbaa !5
  %add34 = fadd double %add29, %6
  %mul = fmul double %0, 6.000000e+00
  %sub38 = fsub double %add34, %mul
  %arrayidx41 = getelementptr inbounds [6 x [8 x double]], [6 x [8 x double]]* %out, i64 %i.039, i64 %j.038, i64 %k.037
  store double %sub38, double* %arrayidx41, align 8, !tbaa !5
  %exitcond.not = icmp eq i64 %add32, 7
  br i1 %exitcond.not, label %for.inc42, label %for.body8, !llvm.loop !9

for.inc42:                                        ; preds = %for.body8
  %exitcond40.not = icmp eq i64 %add21, 5
  br i1 %exitcond40.not, label %for.inc45, label %for.cond5.preheader, !llvm.loop !12

for.inc45:                                        ; preds = %for.inc42
  %exitcond41.not = icmp eq i64 %add, 4
  br i1 %exitcond41.not, label %for.end47, label %for.cond1.preheader, !llvm.loop !13

for.end47:                                        ; preds = %for.inc45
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
