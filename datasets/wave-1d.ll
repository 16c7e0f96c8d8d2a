; ModuleID = '<stdin>'
source_filename = "wave-1d.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @wave_1d(i64 noundef %steps, double* noalias noundef %position, double* noalias noundef %velocity) #0 {
entry:
  br label %entry.split

entry.split:                                      ; preds = %entry
  %cmp19 = icmp sgt i64 %steps, 0
  br i1 %cmp19, label %for.cond1.preheader.preheader, label %for.end25

for.cond1.preheader.preheader:                    ; preds = %entry.split
  %.pre.pre = load double, double* %position, align 8, !tbaa !5
  %arrayidx5.phi.trans.insert = getelementptr inbounds double, double* %position, i64 1
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %for.cond1.preheader.preheader, %for.inc23
  %t.020 = phi i64 [ %inc24, %for.inc23 ], [ 0, %for.cond1.preheader.preheader ]
  %.pre23 = load double, double* %arrayidx5.phi.trans.insert, align 8, !tbaa !5
  br label %for.body4

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %0 = phi double [ %.pre23, %for.cond1.preheader ], [ %2, %for.body4 ]
  %1 = phi double [ %.pre.pre, %for.cond1.preheader ], [ %0, %for.body4 ]
  %i.017 = phi i64 [ 1, %for.cond1.preheader ], [ %add, %for.body4 ]
  %mul = fmul double %0, 2.000000e+00
  %sub6 = fsub double %1, %mul
  %add = add nuw nsw i64 %i.017, 1
  %arrayidx7 = getelementptr inbounds double, double* %position, i64 %add
  %2 = load double, double* %arrayidx7, align 8, !tbaa !5
  %add8 = fadd double %sub6, %2
  %mul9 = fmul double %add8, 2.500000e-01
  %arrayidx10 = getelementptr inbounds double, double* %velocity, i64 %i.017
  %3 = load double, double* %arrayidx10, align 8, !tbaa !5
  %add11 = fadd double %3, %mul9
  store double %add11, double* %arrayidx10, align 8, !tbaa !5
  %exitcond.not = icmp eq i64 %add, 11
  br i1 %exitcond.not, label %for.body16, label %for.body4, !llvm.loop !9

for.body16:                                       ; preds = %for.body4, %for.body16.for.body16_crit_edge
  %4 = phi double [ %.pre24, %for.body16.for.body16_crit_edge ], [ %.pre23, %for.body4 ]
  %i12.018 = phi i64 [ %inc21, %for.body16.for.body16_crit_edge ], [ 1, %for.body4 ]
  %arrayidx17 = getelementptr inbounds double, double* %velocity, i64 %i12.018
  %5 = load double, double* %arrayidx17, align 8, !tbaa !5
  %arrayidx18 = getelementptr inbounds double, double* %position, i64 %i12.018
  %add19 = fadd double %4, %5
  store double %add19, double* %arrayidx18, align 8, !tbaa !5
  %inc21 = add nuw nsw i64 %i12.018, 1
  %exitcond21.not = icmp eq i64 %inc21, 11
  br i1 %exitcond21.not, label %for.inc23, label %for.body16.for.body16_crit_edge, !llvm.loop !12

for.body16.for.body16_crit_edge:                  ; preds = %for.body16
  %arrayidx18.phi.trans.insert = getelementptr inbounds double, double* %position, i64 %inc21
  %.pre24 = load double, double* %arrayidx18.phi.trans.insert, align 8, !tbaa !5
  br label %for.body16

for.inc23:                                        ; preds = %for.body16
  %inc24 = add nuw nsw i64 %t.020, 1
  %exitcond22.not = icmp eq i64 %inc24, %steps
  br i1 %exitcond22.not, label %for.end25, label %for.cond1.preheader, !llvm.loop !13

for.end25:                                        ; preds = %for.inc23, %entry.split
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
