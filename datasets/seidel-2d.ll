; ModuleID = '<stdin>'
source_filename = "seidel-2d.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @seidel_2d([10 x double]* noalias noundef %U, [10 x double]* noalias noundef %F) #0 {
entry:
  br label %entry.split

entry.split:                                      ; preds = %entry
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %entry.split, %for.inc29
  %t.025 = phi i64 [ 0, %entry.split ], [ %inc30, %for.inc29 ]
  br label %for.cond5.preheader

for.cond5.preheader:                              ; preds = %for.cond1.preheader, %for.inc26
  %i.024 = phi i64 [ 1, %for.cond1.preheader ], [ %add17, %for.inc26 ]
  %sub = add nsw i64 %i.024, -1
  %add17 = add nuw nsw i64 %i.024, 1
  %arrayidx12.phi.trans.insert = getelementptr inbounds [10 x double], [10 x double]* %U, i64 %i.024, i64 0
  %.pre = load double, double* %arrayidx12.phi.trans.insert, align 8, !tbaa !5
  br label %for.body8

for.body8:                                        ; preds = %for.cond5.preheader, %for.body8
  %0 = phi double [ %.pre, %for.cond5.preheader ], [ %mul, %for.body8 ]
  %j.023 = phi i64 [ 1, %for.cond5.preheader ], [ %add14, %for.body8 ]
  %arrayidx9 = getelementptr inbounds [10 x double], [10 x double]* %U, i64 %sub, i64 %j.023
  %1 = load double, double* %arrayidx9, align 8, !tbaa !5
  %add = fadd double %1, %0
  %add14 = add nuw nsw i64 %j.023, 1
  %arrayidx15 = getelementptr inbounds [10 x double], [10 x double]* %U, i64 %i.024, i64 %add14
  %2 = load double, double* %arrayidx15, align 8, !tbaa !5
  %add16 = fadd double %add, %2
  %arrayidx19 = getelementptr inbounds [10 x double], [10 x double]* %U, i64 %add17, i64 %j.023
  %3 = load double, double* %arrayidx19, align 8, !tbaa !5
  %add20 = fadd double %add16, %3
  %arrayidx22 = getelementptr inbounds [10 x double], [10 x double]* %F, i64 %i.024, i64 %j.023
  %4 = load double, double* %arrayidx22, align 8, !tbaa !5
  %sub23 = fsub double %add20, %4
  %mul = fmul double %sub23, 2.500000e-01
  %arrayidx25 = getelementptr inbounds [10 x double], [10 x double]* %U, i64 %i.024, i64 %j.023
  store double %mul, double* %arrayidx25, align 8, !tbaa !5
  %exitcond.not = icmp eq i64 %add14, 9
  br i1 %exitcond.not, label %for.inc26, label %for.body8, !llvm.loop !9

for.inc26:                                        ; preds = %for.body8
  %exitcond26.not = icmp eq i64 %add17, 7
  br i1 %exitcond26.not, label %for.inc29, label %for.cond5.preheader, !llvm.loop !12

for.inc29:                                        ; preds = %for.inc26
  %inc30 = add nuw nsw i64 %t.025, 1
  %exitcond27.not = icmp eq i64 %inc30, 3
  br i1 %exitcond27.not, label %for.end31, label %for.cond1.preheader, !llvm.loop !13

for.end31:                                        ; preds = %for.inc29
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
