; ModuleID = '<stdin>'
source_filename = "cholesky.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @cholesky(i64 noundef %n, [64 x double]* noalias noundef %L, double* noalias noundef %D, [64 x double]* noalias noundef %A) #0 !dbg !9 {
entry:
  br label %entry.split, !dbg !40

entry.split:                                      ; preds = %entry
  call void @llvm.dbg.value(metadata i64 %n, metadata !22, metadata !DIExpression()), !dbg !40
  call void @llvm.dbg.value(metadata [64 x double]* %L, metadata !23, metadata !DIExpression()), !dbg !40
  call void @llvm.dbg.value(metadata double* %D, metadata !24, metadata !DIExpression()), !dbg !40
  call void @llvm.dbg.value(metadata [64 x double]* %A, metadata !25, metadata !DIExpression()), !dbg !40
  call void @llvm.dbg.value(metadata i64 0, metadata !26, metadata !DIExpression()), !dbg !41
  %cmp52 = icmp sgt i64 %n, 0, !dbg !42
  br i1 %cmp52, label %for.cond1.preheader, label %for.end43, !dbg !43

for.cond1.preheader:                              ; preds = %entry.split, %for.end39
  %i.053 = phi i64 [ %inc42, %for.end39 ], [ 0, %entry.split ]
  call void @llvm.dbg.value(metadata i64 %i.053, metadata !26, metadata !DIExpression()), !dbg !41
  call void @llvm.dbg.value(metadata i64 0, metadata !28, metadata !DIExpression()), !dbg !44
  %cmp245.not = icmp eq i64 %i.053, 0, !dbg !45
  br i1 %cmp245.not, label %for.end21, label %for.body4, !dbg !46

for.body4:                                        ; preds = %for.cond1.preheader, %for.end
  %j.046 = phi i64 [ %inc20, %for.end ], [ 0, %for.cond1.preheader ]
  call void @llvm.dbg.value(metadata i64 %j.046, metadata !28, metadata !DIExpression()), !dbg !44
  %arrayidx5 = getelementptr inbounds [64 x double], [64 x double]* %A, i64 %i.053, i64 %j.046, !dbg !47
  %0 = load double, double* %arrayidx5, align 8, !dbg !47, !tbaa !48
  call void @llvm.dbg.value(metadata double %0, metadata !32, metadata !DIExpression()), !dbg !52
  call void @llvm.dbg.value(metadata i64 0, metadata !35, metadata !DIExpression()), !dbg !53
  %cmp742.not = icmp eq i64 %j.046, 0, !dbg !54
  br i1 %cmp742.not, label %for.end, label %for.body9, !dbg !56

for.body9:                                        ; preds = %for.body4, %for.body9
  %k.044 = phi i64 [ %inc, %for.body9 ], [ 0, %for.body4 ]
  %rest.043 = phi double [ %sub, %for.body9 ], [ %0, %for.body4 ]
  call void @llvm.dbg.value(metadata i64 %k.044, metadata !35, metadata !DIExpression()), !dbg !53
  call void @llvm.dbg.value(metadata double %rest.043, metadata !32, metadata !DIExpression()), !dbg !52
  %arrayidx11 = getelementptr inbounds [64 x double], [64 x double]* %L, i64 %i.053, i64 %k.044, !dbg !57
  %1 = load double, double* %arrayidx11, align 8, !dbg !57, !tbaa !48
  %arrayidx13 = getelementptr inbounds [64 x double], [64 x double]* %L, i64 %j.046, i64 %k.044, !dbg !58
  %2 = load double, double* %arrayidx13, align 8, !dbg !58, !tbaa !48
  %mul = fmul double %1, %2, !dbg !59
  %arrayidx14 = getelementptr inbounds double, double* %D, i64 %k.044, !dbg !60
  %3 = load double, double* %arrayidx14, align 8, !dbg !60, !tbaa !48
  %mul15 = fmul double %mul, %3, !dbg !61
  %sub = fsub double %rest.043, %mul15, !dbg !62
  call void @llvm.dbg.value(metadata double %sub, metadata !32, metadata !DIExpression()), !dbg !52
  %inc = add nuw nsw i64 %k.044, 1, !dbg !63
  call void @llvm.dbg.value(metadata i64 %inc, metadata !35, metadata !DIExpression()), !dbg !53
  %exitcond.not = icmp eq i64 %inc, %j.046, !dbg !54
  br i1 %exitcond.not, label %for.end, label %for.body9, !dbg !56, !llvm.loop !64

for.end:                                          ; preds = %for.body9, %for.body4
  %rest.0.lcssa = phi double [ %0, %for.body4 ], [ %sub, %for.body9 ], !dbg !52
  %arrayidx16 = getelementptr inbounds double, double* %D, i64 %j.046, !dbg !68
  %4 = load double, double* %arrayidx16, align 8, !dbg !68, !tbaa !48
  %div = fdiv double %rest.0.lcssa, %4, !dbg !69
  %arrayidx18 = getelementptr inbounds [64 x double], [64 x double]* %L, i64 %i.053, i64 %j.046, !dbg !70
  store double %div, double* %arrayidx18, align 8, !dbg !71, !tbaa !48
  %inc20 = add nuw nsw i64 %j.046, 1, !dbg !72
  call void @llvm.dbg.value(metadata i64 %inc20, metadata !28, metadata !DIExpression()), !dbg !44
  %exitcond55.not = icmp eq i64 %inc20, %i.053, !dbg !45
  br i1 %exitcond55.not, label %for.end21, label %for.body4, !dbg !46, !llvm.loop !73

for.end21:                                        ; preds = %for.end, %for.cond1.preheader
  %arrayidx23 = getelementptr inbounds [64 x double], [64 x double]* %A, i64 %i.053, i64 %i.053, !dbg !75
  %5 = load double, double* %arrayidx23, align 8, !dbg !75, !tbaa !48
  call void @llvm.dbg.value(metadata double %5, metadata !37, metadata !DIExpression()), !dbg !76
  call void @llvm.dbg.value(metadata i64 0, metadata !38, metadata !DIExpression()), !dbg !77
  br i1 %cmp245.not, label %for.end39, label %for.body28, !dbg !78

for.body28:                                       ; preds = %for.end21, %for.body28
  %k24.050 = phi i64 [ %inc38, %for.body28 ], [ 0, %for.end21 ]
  %pivot.049 = phi double [ %sub36, %for.body28 ], [ %5, %for.end21 ]
  call void @llvm.dbg.value(metadata i64 %k24.050, metadata !38, metadata !DIExpression()), !dbg !77
  call void @llvm.dbg.value(metadata double %pivot.049, metadata !37, metadata !DIExpression()), !dbg !76
  %arrayidx30 = getelementptr inbounds [64 x double], [64 x double]* %L, i64 %i.053, i64 %k24.050, !dbg !79
  %6 = load double, double* %arrayidx30, align 8, !dbg !79, !tbaa !48
  %mul33 = fmul double %6, %6, !dbg !81
  %arrayidx34 = getelementptr inbounds double, double* %D, i64 %k24.050, !dbg !82
  %7 = load double, double* %arrayidx34, align 8, !dbg !82, !tbaa !48
  %mul35 = fmul double %mul33, %7, !dbg !83
  %sub36 = fsub double %pivot.049, %mul35, !dbg !84
  call void @llvm.dbg.value(metadata double %sub36, metadata !37, metadata !DIExpression()), !dbg !76
  %inc38 = add nuw nsw i64 %k24.050, 1, !dbg !85
  call void @llvm.dbg.value(metadata i64 %inc38, metadata !38, metadata !DIExpression()), !dbg !77
  %exitcond56.not = icmp eq i64 %inc38, %i.053, !dbg !86
  br i1 %exitcond56.not, label %for.end39, label %for.body28, !dbg !78, !llvm.loop !87

for.end39:                                        ; preds = %for.body28, %for.end21
  %pivot.0.lcssa = phi double [ %5, %for.end21 ], [ %sub36, %for.body28 ], !dbg !76
  %arrayidx40 = getelementptr inbounds double, double* %D, i64 %i.053, !dbg !89
  store double %pivot.0.lcssa, double* %arrayidx40, align 8, !dbg !90, !tbaa !48
  %inc42 = add nuw nsw i64 %i.053, 1, !dbg !91
  call void @llvm.dbg.value(metadata i64 %inc42, metadata !26, metadata !DIExpression()), !dbg !41
  %exitcond57.not = icmp eq i64 %inc42, %n, !dbg !42
  br i1 %exitcond57.not, label %for.end43, label %for.cond1.preheader, !dbg !43, !llvm.loop !92

for.end43:                                        ; preds = %for.end39, %entry.split
  ret void, !dbg !94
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
!1 = !DIFile(filename: "cholesky.c", directory: ".", checksumkind: CSK_MD5, checksum: "67a23cb490fa00ca7ac76f0240bfb3d3", source: "// Cholesky's factorisation without square roots: A = L * D * transpose(L), with D diagonal.\0Avoid cholesky(long n, double L[restrict 64][64], double D[restrict 64],\0A              double A[restrict 64][64]) {\0A  for (long i = 0; i < n; i++) {\0A    for (long j = 0; j < i; j++) {\0A      double rest = A[i][j];\0A      for (long k = 0; k < j; k++)\0A        rest -= L[i][k] * L[j][k] * D[k];\0A      L[i][j] = rest / D[j];\0A    }\0A    double pivot = A[i][i];\0A    for (long k = 0; k < i; k++)\0A      pivot -= L[i][k] * L[i][k] * D[k];\0A    D[i] = pivot;\0A  }\0A}\0A")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 7, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 1}
!8 = !{!"Debian clang version 14.0.6"}
!9 = distinct !DISubprogram(name: "cholesky", scope: !1, file: !1, line: 2, type: !10, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !21)
!10 = !DISubroutineType(types: !11)
!11 = !{null, !12, !13, !19, !13}
!12 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!13 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !14)
!14 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!15 = !DICompositeType(tag: DW_TAG_array_type, baseType: !16, size: 4096, elements: !17)
!16 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!17 = !{!18}
!18 = !DISubrange(count: 64)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!21 = !{!22, !23, !24, !25, !26, !28, !32, !35, !37, !38}
!22 = !DILocalVariable(name: "n", arg: 1, scope: !9, file: !1, line: 2, type: !12)
!23 = !DILocalVariable(name: "L", arg: 2, scope: !9, file: !1, line: 2, type: !13)
!24 = !DILocalVariable(name: "D", arg: 3, scope: !9, file: !1, line: 2, type: !19)
!25 = !DILocalVariable(name: "A", arg: 4, scope: !9, file: !1, line: 3, type: !13)
!26 = !DILocalVariable(name: "i", scope: !27, file: !1, line: 4, type: !12)
!27 = distinct !DILexicalBlock(scope: !9, file: !1, line: 4, column: 3)
!28 = !DILocalVariable(name: "j", scope: !29, file: !1, line: 5, type: !12)
!29 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 5)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 4, column: 32)
!31 = distinct !DILexicalBlock(scope: !27, file: !1, line: 4, column: 3)
!32 = !DILocalVariable(name: "rest", scope: !33, file: !1, line: 6, type: !16)
!33 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 34)
!34 = distinct !DILexicalBlock(scope: !29, file: !1, line: 5, column: 5)
!35 = !DILocalVariable(name: "k", scope: !36, file: !1, line: 7, type: !12)
!36 = distinct !DILexicalBlock(scope: !33, file: !1, line: 7, column: 7)
!37 = !DILocalVariable(name: "pivot", scope: !30, file: !1, line: 11, type: !16)
!38 = !DILocalVariable(name: "k", scope: !39, file: !1, line: 12, type: !12)
!39 = distinct !DILexicalBlock(scope: !30, file: !1, line: 12, column: 5)
!40 = !DILocation(line: 0, scope: !9)
!41 = !DILocation(line: 0, scope: !27)
!42 = !DILocation(line: 4, column: 22, scope: !31)
!43 = !DILocation(line: 4, column: 3, scope: !27)
!44 = !DILocation(line: 0, scope: !29)
!45 = !DILocation(line: 5, column: 24, scope: !34)
!46 = !DILocation(line: 5, column: 5, scope: !29)
!47 = !DILocation(line: 6, column: 21, scope: !33)
!48 = !{!49, !49, i64 0}
!49 = !{!"double", !50, i64 0}
!50 = !{!"omnipotent char", !51, i64 0}
!51 = !{!"Simple C/C++ TBAA"}
!52 = !DILocation(line: 0, scope: !33)
!53 = !DILocation(line: 0, scope: !36)
!54 = !DILocation(line: 7, column: 26, scope: !55)
!55 = distinct !DILexicalBlock(scope: !36, file: !1, line: 7, column: 7)
!56 = !DILocation(line: 7, column: 7, scope: !36)
!57 = !DILocation(line: 8, column: 17, scope: !55)
!58 = !DILocation(line: 8, column: 27, scope: !55)
!59 = !DILocation(line: 8, column: 25, scope: !55)
!60 = !DILocation(line: 8, column: 37, scope: !55)
!61 = !DILocation(line: 8, column: 35, scope: !55)
!62 = !DILocation(line: 8, column: 14, scope: !55)
!63 = !DILocation(line: 7, column: 32, scope: !55)
!64 = distinct !{!64, !56, !65, !66, !67}
!65 = !DILocation(line: 8, column: 40, scope: !36)
!66 = !{!"llvm.loop.mustprogress"}
!67 = !{!"llvm.loop.unroll.disable"}
!68 = !DILocation(line: 9, column: 24, scope: !33)
!69 = !DILocation(line: 9, column: 22, scope: !33)
!70 = !DILocation(line: 9, column: 7, scope: !33)
!71 = !DILocation(line: 9, column: 15, scope: !33)
!72 = !DILocation(line: 5, column: 30, scope: !34)
!73 = distinct !{!73, !46, !74, !66, !67}
!74 = !DILocation(line: 10, column: 5, scope: !29)
!75 = !DILocation(line: 11, column: 20, scope: !30)
!76 = !DILocation(line: 0, scope: !30)
!77 = !DILocation(line: 0, scope: !39)
!78 = !DILocation(line: 12, column: 5, scope: !39)
!79 = !DILocation(line: 13, column: 16, scope: !80)
!80 = distinct !DILexicalBlock(scope: !39, file: !1, line: 12, column: 5)
!81 = !DILocation(line: 13, column: 24, scope: !80)
!82 = !DILocation(line: 13, column: 36, scope: !80)
!83 = !DILocation(line: 13, column: 34, scope: !80)
!84 = !DILocation(line: 13, column: 13, scope: !80)
!85 = !DILocation(line: 12, column: 30, scope: !80)
!86 = !DILocation(line: 12, column: 24, scope: !80)
!87 = distinct !{!87, !78, !88, !66, !67}
!88 = !DILocation(line: 13, column: 39, scope: !39)
!89 = !DILocation(line: 14, column: 5, scope: !30)
!90 = !DILocation(line: 14, column: 10, scope: !30)
!91 = !DILocation(line: 4, column: 28, scope: !31)
!92 = distinct !{!92, !43, !93, !66, !67}
!93 = !DILocation(line: 15, column: 3, scope: !27)
!94 = !DILocation(line: 16, column: 1, scope: !9)
