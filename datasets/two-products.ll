; ModuleID = '<stdin>'
source_filename = "two-products.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @two_products([8 x double]* noalias noundef %D, [6 x double]* noalias noundef %T, [7 x double]* noalias noundef %A, [6 x double]* noalias noundef %B, [8 x double]* noalias noundef %C) #0 {
entry:
  br label %entry.split

entry.split:                                      ; preds = %entry
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %entry.split, %for.inc22
  %indvars.iv55 = phi i64 [ 0, %entry.split ], [ %indvars.iv.next56, %for.inc22 ]
  br label %for.cond5.preheader

for.cond5.preheader:                              ; preds = %for.cond1.preheader, %for.end
  %indvars.iv51 = phi i64 [ 0, %for.cond1.preheader ], [ %indvars.iv.next52, %for.end ]
  br label %for.body8

for.body8:                                        ; preds = %for.cond5.preheader, %for.body8
  %indvars.iv47 = phi i64 [ 0, %for.cond5.preheader ], [ %indvars.iv.next48, %for.body8 ]
  %sum.034 = phi double [ 0.000000e+00, %for.cond5.preheader ], [ %add, %for.body8 ]
  %arrayidx10 = getelementptr inbounds [7 x double], [7 x double]* %A, i64 %indvars.iv55, i64 %indvars.iv47
  %0 = load double, double* %arrayidx10, align 8, !tbaa !5
  %arrayidx14 = getelementptr inbounds [6 x double], [6 x double]* %B, i64 %indvars.iv47, i64 %indvars.iv51
  %1 = load double, double* %arrayidx14, align 8, !tbaa !5
  %mul = fmul double %0, %1
  %add = fadd double %sum.034, %mul
  %indvars.iv.next48 = add nuw nsw i64 %indvars.iv47, 1
  %exitcond50.not = icmp eq i64 %indvars.iv.next48, 7
  br i1 %exitcond50.not, label %for.end, label %for.body8, !llvm.loop !9

for.end:                                          ; preds = %for.body8
  %arrayidx18 = getelementptr inbounds [6 x double], [6 x double]* %T, i64 %indvars.iv55, i64 %indvars.iv51
  store double %add, double* %arrayidx18, align 8, !tbaa !5
  %indvars.iv.next52 = add nuw nsw i64 %indvars.iv51, 1
  %exitcond54.not = icmp eq i64 %indvars.iv.next52, 6
  br i1 %exitcond54.not, label %for.inc22, label %for.cond5.preheader, !llvm.loop !12

for.inc22:                                        ; preds = %for.end
  %indvars.iv.next56 = add nuw nsw i64 %indvars.iv55, 1
  %exitcond58.not = icmp eq i64 %indvars.iv.next56, 5
  br i1 %exitcond58.not, label %for.cond31.preheader, label %for.cond1.preheader, !llvm.loop !13

for.cond31.preheader:                             ; preds = %for.inc22, %for.inc61
  %indvars.iv43 = phi i64 [ %indvars.iv.next44, %for.inc61 ], [ 0, %for.inc22 ]
  br label %for.cond37.preheader

for.cond37.preheader:                             ; preds = %for.cond31.preheader, %for.end53
  %indvars.iv39 = phi i64 [ 0, %for.cond31.preheader ], [ %indvars.iv.next40, %for.end53 ]
  br label %for.body40

for.body40:                                       ; preds = %for.cond37.preheader, %for.body40
  %indvars.iv = phi i64 [ 0, %for.cond37.preheader ], [ %indvars.iv.next, %for.body40 ]
  %sum35.030 = phi double [ 0.000000e+00, %for.cond37.preheader ], [ %add50, %for.body40 ]
  %arrayidx44 = getelementptr inbounds [6 x double], [6 x double]* %T, i64 %indvars.iv43, i64 %indvars.iv
  %2 = load double, double* %arrayidx44, align 8, !tbaa !5
  %arrayidx48 = getelementptr inbounds [8 x double], [8 x double]* %C, i64 %indvars.iv, i64 %indvars.iv39
  %3 = load double, double* %arrayidx48, align 8, !tbaa !5
  %mul49 = fmul double %2, %3
  %add50 = fadd double %sum35.030, %mul49
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, 6
  br i1 %exitcond.not, label %for.end53, label %for.body40, !llvm.loop !14

for.end53:                                        ; preds = %for.body40
  %arrayidx57 = getelementptr inbounds [8 x double], [8 x double]* %D, i64 %indvars.iv43, i64 %indvars.iv39
  store double %add50, double* %arrayidx57, align 8, !tbaa !5
  %indvars.iv.next40 = add nuw nsw i64 %indvars.iv39, 1
  %exitcond42.not = icmp eq i64 %indvars.iv.next40, 8
  br i1 %exitcond42.not, label %for.inc61, label %for.cond37.preheader, !llvm.loop !15

for.inc61:                                        ; preds = %for.end53
  %indvars.iv.next44 = add nuw nsw i64 %indvars.iv43, 1
  %exitcond46.not = icmp eq i64 %indvars.iv.next44, 5
  br i1 %exitcond46.not, label %for.end63, label %for.cond31.preheader, !llvm.loop !16

for.end63:                                        ; preds = %for.inc61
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
!16 = distinct !{!16, !10, !11}
