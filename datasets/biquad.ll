; ModuleID = '<stdin>'
source_filename = "biquad.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @biquad(i64 noundef %n, double* noalias noundef %y, double* noalias noundef %x) #0 {
entry:
  br label %entry.split

entry.split:                                      ; preds = %entry
  %cmp13 = icmp sgt i64 %n, 2
  br i1 %cmp13, label %for.body.preheader, label %for.end

for.body.preheader:                               ; preds = %entry.split
  %arrayidx1.phi.trans.insert = getelementptr inbounds double, double* %x, i64 1
  %.pre = load double, double* %arrayidx1.phi.trans.insert, align 8, !tbaa !5
  %arrayidx8.phi.trans.insert = getelementptr inbounds double, double* %y, i64 1
  %.pre15 = load double, double* %arrayidx8.phi.trans.insert, align 8, !tbaa !5
  br label %for.body

for.body:                                         ; preds = %for.body.preheader, %for.body
  %0 = phi double [ %sub14, %for.body ], [ %.pre15, %for.body.preheader ]
  %1 = phi double [ %2, %for.body ], [ %.pre, %for.body.preheader ]
  %i.014 = phi i64 [ %inc, %for.body ], [ 2, %for.body.preheader ]
  %arrayidx = getelementptr inbounds double, double* %x, i64 %i.014
  %2 = load double, double* %arrayidx, align 8, !tbaa !5
  %mul = fmul double %2, 2.500000e-01
  %mul2 = fmul double %1, 5.000000e-01
  %add = fadd double %mul, %mul2
  %sub3 = add nsw i64 %i.014, -2
  %arrayidx4 = getelementptr inbounds double, double* %x, i64 %sub3
  %3 = load double, double* %arrayidx4, align 8, !tbaa !5
  %mul5 = fmul double %3, 2.500000e-01
  %add6 = fadd double %add, %mul5
  %mul9 = fmul double %0, 7.500000e-01
  %add10 = fadd double %add6, %mul9
  %arrayidx12 = getelementptr inbounds double, double* %y, i64 %sub3
  %4 = load double, double* %arrayidx12, align 8, !tbaa !5
  %mul13 = fmul double %4, 1.250000e-01
  %sub14 = fsub double %add10, %mul13
  %arrayidx15 = getelementptr inbounds double, double* %y, i64 %i.014
  store double %sub14, double* %arrayidx15, align 8, !tbaa !5
  %inc = add nuw nsw i64 %i.014, 1
  %exitcond.not = icmp eq i64 %inc, %n
  br i1 %exitcond.not, label %for.end, label %for.body, !llvm.loop !9

for.end:                                          ; preds = %for.body, %entry.split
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
