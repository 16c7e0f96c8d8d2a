; ModuleID = '<stdin>'
source_filename = "upper-solve.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @upper_solve(double* noalias noundef %x, [10 x double]* noalias noundef %U, double* noalias noundef %b) #0 {
entry:
  br label %entry.split

entry.split:                                      ; preds = %entry
  br label %for.body

for.body:                                         ; preds = %entry.split, %for.end
  %i.021 = phi i64 [ 9, %entry.split ], [ %dec, %for.end ]
  %arrayidx = getelementptr inbounds double, double* %b, i64 %i.021
  %0 = load double, double* %arrayidx, align 8, !tbaa !5
  %cmp218 = icmp ult i64 %i.021, 9
  br i1 %cmp218, label %for.body4, label %for.end

for.body4:                                        ; preds = %for.body, %for.body4
  %j.020.in = phi i64 [ %j.020, %for.body4 ], [ %i.021, %for.body ]
  %rest.019 = phi double [ %sub, %for.body4 ], [ %0, %for.body ]
  %j.020 = add nuw nsw i64 %j.020.in, 1
  %arrayidx6 = getelementptr inbounds [10 x double], [10 x double]* %U, i64 %i.021, i64 %j.020
  %1 = load double, double* %arrayidx6, align 8, !tbaa !5
  %arrayidx7 = getelementptr inbounds double, double* %x, i64 %j.020
  %2 = load double, double* %arrayidx7, align 8, !tbaa !5
  %mul = fmul double %1, %2
  %sub = fsub double %rest.019, %mul
  %exitcond.not = icmp eq i64 %j.020, 9
  br i1 %exitcond.not, label %for.end, label %for.body4, !llvm.loop !9

for.end:                                          ; preds = %for.body4, %for.body
  %rest.0.lcssa = phi double [ %0, %for.body ], [ %sub, %for.body4 ]
  %arrayidx9 = getelementptr inbounds [10 x double], [10 x double]* %U, i64 %i.021, i64 %i.021
  %3 = load double, double* %arrayidx9, align 8, !tbaa !5
  %div = fdiv double %rest.0.lcssa, %3
  %arrayidx10 = getelementptr inbounds double, double* %x, i64 %i.021
  store double %div, double* %arrayidx10, align 8, !tbaa !5
  %dec = add nsw i64 %i.021, -1
  %cmp.not = icmp eq i64 %i.021, 0
  br i1 %cmp.not, label %for.end12, label %for.body, !llvm.loop !12

for.end12:                                        ; preds = %for.end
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
