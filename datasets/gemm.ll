; ModuleID = '<stdin>'
source_filename = "gemm.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @gemm(double noundef %alpha, double noundef %beta, [7 x double]* noalias noundef %C, [8 x double]* noalias noundef %A, [7 x double]* noalias noundef %B) #0 {
entry:
  br label %entry.split

entry.split:                                      ; preds = %entry
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %entry.split, %for.inc28
  %indvars.iv24 = phi i64 [ 0, %entry.split ], [ %indvars.iv.next25, %for.inc28 ]
  br label %for.body4

for.body4:                                        ; preds = %for.cond1.preheader, %for.inc25
  %indvars.iv20 = phi i64 [ 0, %for.cond1.preheader ], [ %indvars.iv.next21, %for.inc25 ]
  %arrayidx6 = getelementptr inbounds [7 x double], [7 x double]* %C, i64 %indvars.iv24, i64 %indvars.iv20
  %0 = load double, double* %arrayidx6, align 8, !tbaa !5
  %mul = fmul double %0, %beta
  store double %mul, double* %arrayidx6, align 8, !tbaa !5
  br label %for.body10

for.body10:                                       ; preds = %for.body4, %for.body10
  %indvars.iv = phi i64 [ 0, %for.body4 ], [ %indvars.iv.next, %for.body10 ]
  %1 = phi double [ %mul, %for.body4 ], [ %add, %for.body10 ]
  %arrayidx14 = getelementptr inbounds [8 x double], [8 x double]* %A, i64 %indvars.iv24, i64 %indvars.iv
  %2 = load double, double* %arrayidx14, align 8, !tbaa !5
  %mul15 = fmul double %2, %alpha
  %arrayidx19 = getelementptr inbounds [7 x double], [7 x double]* %B, i64 %indvars.iv, i64 %indvars.iv20
  %3 = load double, double* %arrayidx19, align 8, !tbaa !5
  %mul20 = fmul double %mul15, %3
  %add = fadd double %1, %mul20
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, 8
  br i1 %exitcond.not, label %for.inc25, label %for.body10, !llvm.loop !9

for.inc25:                                        ; preds = %for.body10
  store double %add, double* %arrayidx6, align 8, !tbaa !5
  %indvars.iv.next21 = add nuw nsw i64 %indvars.iv20, 1
  %exitcond23.not = icmp eq i64 %indvars.iv.next21, 7
  br i1 %exitcond23.not, label %for.inc28, label %for.body4, !llvm.loop !12

for.inc28:                                        ; preds = %for.inc25
  %indvars.iv.next25 = add nuw nsw i64 %indvars.iv24, 1
  %exitcond27.not = icmp eq i64 %indvars.iv.next25, 6
  br i1 %exitcond27.not, label %for.end30, label %for.cond1.preheader, !llvm.loop !13

for.end30:                                        ; preds = %for.inc28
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
