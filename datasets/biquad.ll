; ModuleID = '<stdin>'
source_filename = "biquad.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @biquad(i64 noundef %n, double* noalias noundef %y, double* noalias noundef %x) #0 !dbg !9 {
entry:
  br label %entry.split, !dbg !22

entry.split:                                      ; preds = %entry
  call void @llvm.dbg.value(metadata i64 %n, metadata !17, metadata !DIExpression()), !dbg !22
  call void @llvm.dbg.value(metadata double* %y, metadata !18, metadata !DIExpression()), !dbg !22
  call void @llvm.dbg.value(metadata double* %x, metadata !19, metadata !DIExpression()), !dbg !22
  call void @llvm.dbg.value(metadata i64 2, metadata !20, metadata !DIExpression()), !dbg !23
  %cmp13 = icmp sgt i64 %n, 2, !dbg !24
  br i1 %cmp13, label %for.body.preheader, label %for.end, !dbg !26

for.body.preheader:                               ; preds = %entry.split
  %arrayidx1.phi.trans.insert = getelementptr inbounds double, double* %x, i64 1
  %.pre = load double, double* %arrayidx1.phi.trans.insert, align 8, !dbg !27, !tbaa !28
  %arrayidx8.phi.trans.insert = getelementptr inbounds double, double* %y, i64 1
  %.pre15 = load double, double* %arrayidx8.phi.trans.insert, align 8, !dbg !32, !tbaa !28
  br label %for.body, !dbg !26

for.body:                                         ; preds = %for.body.preheader, %for.body
  %0 = phi double [ %sub14, %for.body ], [ %.pre15, %for.body.preheader ], !dbg !32
  %1 = phi double [ %2, %for.body ], [ %.pre, %for.body.preheader ], !dbg !27
  %i.014 = phi i64 [ %inc, %for.body ], [ 2, %for.body.preheader ]
  call void @llvm.dbg.value(metadata i64 %i.014, metadata !20, metadata !DIExpression()), !dbg !23
  %arrayidx = getelementptr inbounds double, double* %x, i64 %i.014, !dbg !33
  %2 = load double, double* %arrayidx, align 8, !dbg !33, !tbaa !28
  %mul = fmul double %2, 2.500000e-01, !dbg !34
  %mul2 = fmul double %1, 5.000000e-01, !dbg !35
  %add = fadd double %mul, %mul2, !dbg !36
  %sub3 = add nsw i64 %i.014, -2, !dbg !37
  %arrayidx4 = getelementptr inbounds double, double* %x, i64 %sub3, !dbg !38
  %3 = load double, double* %arrayidx4, align 8, !dbg !38, !tbaa !28
  %mul5 = fmul double %3, 2.500000e-01, !dbg !39
  %add6 = fadd double %add, %mul5, !dbg !40
  %mul9 = fmul double %0, 7.500000e-01, !dbg !41
  %add10 = fadd double %add6, %mul9, !dbg !42
  %arrayidx12 = getelementptr inbounds double, double* %y, i64 %sub3, !dbg !43
  %4 = load double, double* %arrayidx12, align 8, !dbg !43, !tbaa !28
  %mul13 = fmul double %4, 1.250000e-01, !dbg !44
  %sub14 = fsub double %add10, %mul13, !dbg !45
  %arrayidx15 = getelementptr inbounds double, double* %y, i64 %i.014, !dbg !46
  store double %sub14, double* %arrayidx15, align 8, !dbg !47, !tbaa !28
  %inc = add nuw nsw i64 %i.014, 1, !dbg !48
  call void @llvm.dbg.value(metadata i64 %inc, metadata !20, metadata !DIExpression()), !dbg !23
  %exitcond.not = icmp eq i64 %inc, %n, !dbg !24
  br i1 %exitcond.not, label %for.end, label %for.body, !dbg !26, !llvm.loop !49

for.end:                                          ; preds = %for.body, %entry.split
  ret void, !dbg !53
}

; Function Attrs: nofree nosync nounwind readnone speculatable willreturn
declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

; Function Attrs: argmemonly nofree nosync nounwind willreturn
declare void @llvm.lifetime.start.p0i8(i64 immarg, i8* nocapture) #2

; Function Attrs: argmemonly nofree nosync nounwind willreturn
declare void @llvm.lifetime.end.p0i8(i64 immarg, i8* nocapture) #2

; Function Attrs: nofree nosync nounwind readnone speculatable willreturn
declare void @llvm.dbg.value(metadata, metadata, metadata) #1

attributes #0 = { nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nofree nosync nounwind readnone speculatable willreturn }
attributes #2 = { argmemonly nofree nosync nounwind willreturn }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7}
!llvm.ident = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, producer: "Debian clang version 14.0.6", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "biquad.c", directory: ".", checksumkind: CSK_MD5, checksum: "efc2e14225e8ec24da2ebae38afac5b6", source: "// A second-order recursive filter: each output depends on the two before it.\0Avoid biquad(long n, double y[restrict], double x[restrict]) {\0A  for (long i = 2; i < n; i++)\0A    y[i] = 0.25 * x[i] + 0.5 * x[i - 1] + 0.25 * x[i - 2] + 0.75 * y[i - 1] - 0.125 * y[i - 2];\0A}\0A")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 7, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 1}
!8 = !{!"Debian clang version 14.0.6"}
!9 = distinct !DISubprogram(name: "biquad", scope: !1, file: !1, line: 2, type: !10, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !16)
!10 = !DISubroutineType(types: !11)
!11 = !{null, !12, !13, !13}
!12 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!13 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !14)
!14 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !{!17, !18, !19, !20}
!17 = !DILocalVariable(name: "n", arg: 1, scope: !9, file: !1, line: 2, type: !12)
!18 = !DILocalVariable(name: "y", arg: 2, scope: !9, file: !1, line: 2, type: !13)
!19 = !DILocalVariable(name: "x", arg: 3, scope: !9, file: !1, line: 2, type: !13)
!20 = !DILocalVariable(name: "i", scope: !21, file: !1, line: 3, type: !12)
!21 = distinct !DILexicalBlock(scope: !9, file: !1, line: 3, column: 3)
!22 = !DILocation(line: 0, scope: !9)
!23 = !DILocation(line: 0, scope: !21)
!24 = !DILocation(line: 3, column: 22, scope: !25)
!25 = distinct !DILexicalBlock(scope: !21, file: !1, line: 3, column: 3)
!26 = !DILocation(line: 3, column: 3, scope: !21)
!27 = !DILocation(line: 4, column: 32, scope: !25)
!28 = !{!29, !29, i64 0}
!29 = !{!"double", !30, i64 0}
!30 = !{!"omnipotent char", !31, i64 0}
!31 = !{!"Simple C/C++ TBAA"}
!32 = !DILocation(line: 4, column: 68, scope: !25)
!33 = !DILocation(line: 4, column: 19, scope: !25)
!34 = !DILocation(line: 4, column: 17, scope: !25)
!35 = !DILocation(line: 4, column: 30, scope: !25)
!36 = !DILocation(line: 4, column: 24, scope: !25)
!37 = !DILocation(line: 4, column: 54, scope: !25)
!38 = !DILocation(line: 4, column: 50, scope: !25)
!39 = !DILocation(line: 4, column: 48, scope: !25)
!40 = !DILocation(line: 4, column: 41, scope: !25)
!41 = !DILocation(line: 4, column: 66, scope: !25)
!42 = !DILocation(line: 4, column: 59, scope: !25)
!43 = !DILocation(line: 4, column: 87, scope: !25)
!44 = !DILocation(line: 4, column: 85, scope: !25)
!45 = !DILocation(line: 4, column: 77, scope: !25)
!46 = !DILocation(line: 4, column: 5, scope: !25)
!47 = !DILocation(line: 4, column: 10, scope: !25)
!48 = !DILocation(line: 3, column: 28, scope: !25)
!49 = distinct !{!49, !26, !50, !51, !52}
!50 = !DILocation(line: 4, column: 94, scope: !21)
!51 = !{!"llvm.loop.mustprogress"}
!52 = !{!"llvm.loop.unroll.disable"}
!53 = !DILocation(line: 5, column: 1, scope: !9)
