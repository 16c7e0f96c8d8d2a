; ModuleID = '<stdin>'
source_filename = "cheapest-path.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @cheapest_path([12 x i32]* noalias noundef %best, [12 x i32]* noalias noundef %cost) #0 {
entry:
  br label %entry.split

entry.split:                                      ; preds = %entry
  %arrayidx12.phi.trans.insert.phi.trans.insert = getelementptr inbounds [12 x i32], [12 x i32]* %best, i64 0, i64 0
  %.pre29.pre = load i32, i32* %arrayidx12.phi.trans.insert.phi.trans.insert, align 4, !tbaa !5
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %entry.split, %for.inc23
  %.pre29 = phi i32 [ %.pre29.pre, %entry.split ], [ %.pre, %for.inc23 ]
  %i.027 = phi i64 [ 1, %entry.split ], [ %inc24, %for.inc23 ]
  %sub = add nsw i64 %i.027, -1
  %arrayidx8.phi.trans.insert = getelementptr inbounds [12 x i32], [12 x i32]* %best, i64 %i.027, i64 0
  %.pre = load i32, i32* %arrayidx8.phi.trans.insert, align 4, !tbaa !5
  br label %for.body4

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %0 = phi i32 [ %.pre29, %for.cond1.preheader ], [ %2, %for.body4 ]
  %1 = phi i32 [ %.pre, %for.cond1.preheader ], [ %add, %for.body4 ]
  %j.026 = phi i64 [ 1, %for.cond1.preheader ], [ %inc, %for.body4 ]
  %arrayidx5 = getelementptr inbounds [12 x i32], [12 x i32]* %best, i64 %sub, i64 %j.026
  %2 = load i32, i32* %arrayidx5, align 4, !tbaa !5
  %cmp13 = icmp slt i32 %2, %1
  %. = select i1 %cmp13, i32 %2, i32 %1
  %arrayidx15 = getelementptr inbounds [12 x i32], [12 x i32]* %cost, i64 %i.027, i64 %j.026
  %3 = load i32, i32* %arrayidx15, align 4, !tbaa !5
  %cmp16 = icmp slt i32 %0, %.
  %cond20 = select i1 %cmp16, i32 %0, i32 %.
  %add = add nsw i32 %3, %cond20
  %arrayidx22 = getelementptr inbounds [12 x i32], [12 x i32]* %best, i64 %i.027, i64 %j.026
  store i32 %add, i32* %arrayidx22, align 4, !tbaa !5
  %inc = add nuw nsw i64 %j.026, 1
  %exitcond.not = icmp eq i64 %inc, 12
  br i1 %exitcond.not, label %for.inc23, label %for.body4, !llvm.loop !9

for.inc23:                                        ; preds = %for.body4
  %inc24 = add nuw nsw i64 %i.027, 1
  %exitcond28.not = icmp eq i64 %inc24, 9
  br i1 %exitcond28.not, label %for.end25, label %for.cond1.preheader, !llvm.loop !12

for.end25:                                        ; preds = %for.inc23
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
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = distinct !{!9, !10, !11}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!"llvm.loop.unroll.disable"}
!12 = distinct !{!12, !10, !11}
