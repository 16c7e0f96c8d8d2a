; ModuleID = '<stdin>'
source_filename = "two-products.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @two_products([8 x double]* noalias noundef %D, [6 x double]* noalias noundef %T, [7 x double]* noalias noundef %A, [6 x double]* noalias noundef %B, [8 x double]* noalias noundef %C) #0 !dbg !9 {
entry:
  br label %entry.split, !dbg !55

entry.split:                                      ; preds = %entry
  call void @llvm.dbg.value(metadata [8 x double]* %D, metadata !29, metadata !DIExpression()), !dbg !55
  call void @llvm.dbg.value(metadata [6 x double]* %T, metadata !30, metadata !DIExpression()), !dbg !55
  call void @llvm.dbg.value(metadata [7 x double]* %A, metadata !31, metadata !DIExpression()), !dbg !55
  call void @llvm.dbg.value(metadata [6 x double]* %B, metadata !32, metadata !DIExpression()), !dbg !55
  call void @llvm.dbg.value(metadata [8 x double]* %C, metadata !33, metadata !DIExpression()), !dbg !55
  call void @llvm.dbg.value(metadata i32 0, metadata !34, metadata !DIExpression()), !dbg !56
  br label %for.cond1.preheader, !dbg !57

for.cond1.preheader:                              ; preds = %entry.split, %for.inc22
  %indvars.iv55 = phi i64 [ 0, %entry.split ], [ %indvars.iv.next56, %for.inc22 ]
  call void @llvm.dbg.value(metadata i64 %indvars.iv55, metadata !34, metadata !DIExpression()), !dbg !56
  call void @llvm.dbg.value(metadata i32 0, metadata !37, metadata !DIExpression()), !dbg !58
  br label %for.cond5.preheader, !dbg !59

for.cond5.preheader:                              ; preds = %for.cond1.preheader, %for.end
  %indvars.iv51 = phi i64 [ 0, %for.cond1.preheader ], [ %indvars.iv.next52, %for.end ]
  call void @llvm.dbg.value(metadata i64 %indvars.iv51, metadata !37, metadata !DIExpression()), !dbg !58
  call void @llvm.dbg.value(metadata i32 0, metadata !43, metadata !DIExpression()), !dbg !60
  call void @llvm.dbg.value(metadata double 0.000000e+00, metadata !40, metadata !DIExpression()), !dbg !61
  br label %for.body8, !dbg !62

for.body8:                                        ; preds = %for.cond5.preheader, %for.body8
  %indvars.iv47 = phi i64 [ 0, %for.cond5.preheader ], [ %indvars.iv.next48, %for.body8 ]
  %sum.034 = phi double [ 0.000000e+00, %for.cond5.preheader ], [ %add, %for.body8 ]
  call void @llvm.dbg.value(metadata i64 %indvars.iv47, metadata !43, metadata !DIExpression()), !dbg !60
  call void @llvm.dbg.value(metadata double %sum.034, metadata !40, metadata !DIExpression()), !dbg !61
  %arrayidx10 = getelementptr inbounds [7 x double], [7 x double]* %A, i64 %indvars.iv55, i64 %indvars.iv47, !dbg !63
  %0 = load double, double* %arrayidx10, align 8, !dbg !63, !tbaa !65
  %arrayidx14 = getelementptr inbounds [6 x double], [6 x double]* %B, i64 %indvars.iv47, i64 %indvars.iv51, !dbg !69
  %1 = load double, double* %arrayidx14, align 8, !dbg !69, !tbaa !65
  %mul = fmul double %0, %1, !dbg !70
  %add = fadd double %sum.034, %mul, !dbg !71
  call void @llvm.dbg.value(metadata double %add, metadata !40, metadata !DIExpression()), !dbg !61
  %indvars.iv.next48 = add nuw nsw i64 %indvars.iv47, 1, !dbg !72
  call void @llvm.dbg.value(metadata i64 %indvars.iv.next48, metadata !43, metadata !DIExpression()), !dbg !60
  %exitcond50.not = icmp eq i64 %indvars.iv.next48, 7, !dbg !73
  br i1 %exitcond50.not, label %for.end, label %for.body8, !dbg !62, !llvm.loop !74

for.end:                                          ; preds = %for.body8
  %arrayidx18 = getelementptr inbounds [6 x double], [6 x double]* %T, i64 %indvars.iv55, i64 %indvars.iv51, !dbg !78
  store double %add, double* %arrayidx18, align 8, !dbg !79, !tbaa !65
  %indvars.iv.next52 = add nuw nsw i64 %indvars.iv51, 1, !dbg !80
  call void @llvm.dbg.value(metadata i64 %indvars.iv.next52, metadata !37, metadata !DIExpression()), !dbg !58
  %exitcond54.not = icmp eq i64 %indvars.iv.next52, 6, !dbg !81
  br i1 %exitcond54.not, label %for.inc22, label %for.cond5.preheader, !dbg !59, !llvm.loop !82

for.inc22:                                        ; preds = %for.end
  %indvars.iv.next56 = add nuw nsw i64 %indvars.iv55, 1, !dbg !84
  call void @llvm.dbg.value(metadata i64 %indvars.iv.next56, metadata !34, metadata !DIExpression()), !dbg !56
  %exitcond58.not = icmp eq i64 %indvars.iv.next56, 5, !dbg !85
  br i1 %exitcond58.not, label %for.cond31.preheader, label %for.cond1.preheader, !dbg !57, !llvm.loop !86

for.cond31.preheader:                             ; preds = %for.inc22, %for.inc61
  %indvars.iv43 = phi i64 [ %indvars.iv.next44, %for.inc61 ], [ 0, %for.inc22 ]
  call void @llvm.dbg.value(metadata i64 %indvars.iv43, metadata !45, metadata !DIExpression()), !dbg !88
  call void @llvm.dbg.value(metadata i32 0, metadata !47, metadata !DIExpression()), !dbg !89
  br label %for.cond37.preheader, !dbg !90

for.cond37.preheader:                             ; preds = %for.cond31.preheader, %for.end53
  %indvars.iv39 = phi i64 [ 0, %for.cond31.preheader ], [ %indvars.iv.next40, %for.end53 ]
  call void @llvm.dbg.value(metadata i64 %indvars.iv39, metadata !47, metadata !DIExpression()), !dbg !89
  call void @llvm.dbg.value(metadata i32 0, metadata !53, metadata !DIExpression()), !dbg !91
  call void @llvm.dbg.value(metadata double 0.000000e+00, metadata !50, metadata !DIExpression()), !dbg !92
  br label %for.body40, !dbg !93

for.body40:                                       ; preds = %for.cond37.preheader, %for.body40
  %indvars.iv = phi i64 [ 0, %for.cond37.preheader ], [ %indvars.iv.next, %for.body40 ]
  %sum35.030 = phi double [ 0.000000e+00, %for.cond37.preheader ], [ %add50, %for.body40 ]
  call void @llvm.dbg.value(metadata i64 %indvars.iv, metadata !53, metadata !DIExpression()), !dbg !91
  call void @llvm.dbg.value(metadata double %sum35.030, metadata !50, metadata !DIExpression()), !dbg !92
  %arrayidx44 = getelementptr inbounds [6 x double], [6 x double]* %T, i64 %indvars.iv43, i64 %indvars.iv, !dbg !94
  %2 = load double, double* %arrayidx44, align 8, !dbg !94, !tbaa !65
  %arrayidx48 = getelementptr inbounds [8 x double], [8 x double]* %C, i64 %indvars.iv, i64 %indvars.iv39, !dbg !96
  %3 = load double, double* %arrayidx48, align 8, !dbg !96, !tbaa !65
  %mul49 = fmul double %2, %3, !dbg !97
  %add50 = fadd double %sum35.030, %mul49, !dbg !98
  call void @llvm.dbg.value(metadata double %add50, metadata !50, metadata !DIExpression()), !dbg !92
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !99
  call void @llvm.dbg.value(metadata i64 %indvars.iv.next, metadata !53, metadata !DIExpression()), !dbg !91
  %exitcond.not = icmp eq i64 %indvars.iv.next, 6, !dbg !100
  br i1 %exitcond.not, label %for.end53, label %for.body40, !dbg !93, !llvm.loop !101

for.end53:                                        ; preds = %for.body40
  %arrayidx57 = getelementptr inbounds [8 x double], [8 x double]* %D, i64 %indvars.iv43, i64 %indvars.iv39, !dbg !103
  store double %add50, double* %arrayidx57, align 8, !dbg !104, !tbaa !65
  %indvars.iv.next40 = add nuw nsw i64 %indvars.iv39, 1, !dbg !105
  call void @llvm.dbg.value(metadata i64 %indvars.iv.next40, metadata !47, metadata !DIExpression()), !dbg !89
  %exitcond42.not = icmp eq i64 %indvars.iv.next40, 8, !dbg !106
  br i1 %exitcond42.not, label %for.inc61, label %for.cond37.preheader, !dbg !90, !llvm.loop !107

for.inc61:                                        ; preds = %for.end53
  %indvars.iv.next44 = add nuw nsw i64 %indvars.iv43, 1, !dbg !109
  call void @llvm.dbg.value(metadata i64 %indvars.iv.next44, metadata !45, metadata !DIExpression()), !dbg !88
  %exitcond46.not = icmp eq i64 %indvars.iv.next44, 5, !dbg !110
  br i1 %exitcond46.not, label %for.end63, label %for.cond31.preheader, !dbg !111, !llvm.loop !112

for.end63:                                        ; preds = %for.inc61
  ret void, !dbg !114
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
!1 = !DIFile(filename: "two-products.c", directory: ".", checksumkind: CSK_MD5, checksum: "d2a63bab33dc996f99682c5ba35550f5", source: "// D = (A * B) * C, through the temporary T. Each sum is kept in a local variable.\0Avoid two_products(double D[restrict 5][8], double T[restrict 5][6], double A[restrict 5][7],\0A                  double B[restrict 7][6], double C[restrict 6][8]) {\0A  for (int i = 0; i < 5; i++)\0A    for (int j = 0; j < 6; j++) {\0A      double sum = 0;\0A      for (int k = 0; k < 7; k++)\0A        sum += A[i][k] * B[k][j];\0A      T[i][j] = sum;\0A    }\0A  for (int i = 0; i < 5; i++)\0A    for (int j = 0; j < 8; j++) {\0A      double sum = 0;\0A      for (int k = 0; k < 6; k++)\0A        sum += T[i][k] * C[k][j];\0A      D[i][j] = sum;\0A    }\0A}\0A")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 7, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 1}
!8 = !{!"Debian clang version 14.0.6"}
!9 = distinct !DISubprogram(name: "two_products", scope: !1, file: !1, line: 2, type: !10, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !28)
!10 = !DISubroutineType(types: !11)
!11 = !{null, !12, !18, !23, !18, !12}
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, size: 512, elements: !16)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !{!17}
!17 = !DISubrange(count: 8)
!18 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !19)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64)
!20 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, size: 384, elements: !21)
!21 = !{!22}
!22 = !DISubrange(count: 6)
!23 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !24)
!24 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !25, size: 64)
!25 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, size: 448, elements: !26)
!26 = !{!27}
!27 = !DISubrange(count: 7)
!28 = !{!29, !30, !31, !32, !33, !34, !37, !40, !43, !45, !47, !50, !53}
!29 = !DILocalVariable(name: "D", arg: 1, scope: !9, file: !1, line: 2, type: !12)
!30 = !DILocalVariable(name: "T", arg: 2, scope: !9, file: !1, line: 2, type: !18)
!31 = !DILocalVariable(name: "A", arg: 3, scope: !9, file: !1, line: 2, type: !23)
!32 = !DILocalVariable(name: "B", arg: 4, scope: !9, file: !1, line: 3, type: !18)
!33 = !DILocalVariable(name: "C", arg: 5, scope: !9, file: !1, line: 3, type: !12)
!34 = !DILocalVariable(name: "i", scope: !35, file: !1, line: 4, type: !36)
!35 = distinct !DILexicalBlock(scope: !9, file: !1, line: 4, column: 3)
!36 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!37 = !DILocalVariable(name: "j", scope: !38, file: !1, line: 5, type: !36)
!38 = distinct !DILexicalBlock(scope: !39, file: !1, line: 5, column: 5)
!39 = distinct !DILexicalBlock(scope: !35, file: !1, line: 4, column: 3)
!40 = !DILocalVariable(name: "sum", scope: !41, file: !1, line: 6, type: !15)
!41 = distinct !DILexicalBlock(scope: !42, file: !1, line: 5, column: 33)
!42 = distinct !DILexicalBlock(scope: !38, file: !1, line: 5, column: 5)
!43 = !DILocalVariable(name: "k", scope: !44, file: !1, line: 7, type: !36)
!44 = distinct !DILexicalBlock(scope: !41, file: !1, line: 7, column: 7)
!45 = !DILocalVariable(name: "i", scope: !46, file: !1, line: 11, type: !36)
!46 = distinct !DILexicalBlock(scope: !9, file: !1, line: 11, column: 3)
!47 = !DILocalVariable(name: "j", scope: !48, file: !1, line: 12, type: !36)
!48 = distinct !DILexicalBlock(scope: !49, file: !1, line: 12, column: 5)
!49 = distinct !DILexicalBlock(scope: !46, file: !1, line: 11, column: 3)
!50 = !DILocalVariable(name: "sum", scope: !51, file: !1, line: 13, type: !15)
!51 = distinct !DILexicalBlock(scope: !52, file: !1, line: 12, column: 33)
!52 = distinct !DILexicalBlock(scope: !48, file: !1, line: 12, column: 5)
!53 = !DILocalVariable(name: "k", scope: !54, file: !1, line: 14, type: !36)
!54 = distinct !DILexicalBlock(scope: !51, file: !1, line: 14, column: 7)
!55 = !DILocation(line: 0, scope: !9)
!56 = !DILocation(line: 0, scope: !35)
!57 = !DILocation(line: 4, column: 3, scope: !35)
!58 = !DILocation(line: 0, scope: !38)
!59 = !DILocation(line: 5, column: 5, scope: !38)
!60 = !DILocation(line: 0, scope: !44)
!61 = !DILocation(line: 0, scope: !41)
!62 = !DILocation(line: 7, column: 7, scope: !44)
!63 = !DILocation(line: 8, column: 16, scope: !64)
!64 = distinct !DILexicalBlock(scope: !44, file: !1, line: 7, column: 7)
!65 = !{!66, !66, i64 0}
!66 = !{!"double", !67, i64 0}
!67 = !{!"omnipotent char", !68, i64 0}
!68 = !{!"Simple C/C++ TBAA"}
!69 = !DILocation(line: 8, column: 26, scope: !64)
!70 = !DILocation(line: 8, column: 24, scope: !64)
!71 = !DILocation(line: 8, column: 13, scope: !64)
!72 = !DILocation(line: 7, column: 31, scope: !64)
!73 = !DILocation(line: 7, column: 25, scope: !64)
!74 = distinct !{!74, !62, !75, !76, !77}
!75 = !DILocation(line: 8, column: 32, scope: !44)
!76 = !{!"llvm.loop.mustprogress"}
!77 = !{!"llvm.loop.unroll.disable"}
!78 = !DILocation(line: 9, column: 7, scope: !41)
!79 = !DILocation(line: 9, column: 15, scope: !41)
!80 = !DILocation(line: 5, column: 29, scope: !42)
!81 = !DILocation(line: 5, column: 23, scope: !42)
!82 = distinct !{!82, !59, !83, !76, !77}
!83 = !DILocation(line: 10, column: 5, scope: !38)
!84 = !DILocation(line: 4, column: 27, scope: !39)
!85 = !DILocation(line: 4, column: 21, scope: !39)
!86 = distinct !{!86, !57, !87, !76, !77}
!87 = !DILocation(line: 10, column: 5, scope: !35)
!88 = !DILocation(line: 0, scope: !46)
!89 = !DILocation(line: 0, scope: !48)
!90 = !DILocation(line: 12, column: 5, scope: !48)
!91 = !DILocation(line: 0, scope: !54)
!92 = !DILocation(line: 0, scope: !51)
!93 = !DILocation(line: 14, column: 7, scope: !54)
!94 = !DILocation(line: 15, column: 16, scope: !95)
!95 = distinct !DILexicalBlock(scope: !54, file: !1, line: 14, column: 7)
!96 = !DILocation(line: 15, column: 26, scope: !95)
!97 = !DILocation(line: 15, column: 24, scope: !95)
!98 = !DILocation(line: 15, column: 13, scope: !95)
!99 = !DILocation(line: 14, column: 31, scope: !95)
!100 = !DILocation(line: 14, column: 25, scope: !95)
!101 = distinct !{!101, !93, !102, !76, !77}
!102 = !DILocation(line: 15, column: 32, scope: !54)
!103 = !DILocation(line: 16, column: 7, scope: !51)
!104 = !DILocation(line: 16, column: 15, scope: !51)
!105 = !DILocation(line: 12, column: 29, scope: !52)
!106 = !DILocation(line: 12, column: 23, scope: !52)
!107 = distinct !{!107, !90, !108, !76, !77}
!108 = !DILocation(line: 17, column: 5, scope: !48)
!109 = !DILocation(line: 11, column: 27, scope: !49)
!110 = !DILocation(line: 11, column: 21, scope: !49)
!111 = !DILocation(line: 11, column: 3, scope: !46)
!112 = distinct !{!112, !111, !113, !76, !77}
!113 = !DILocation(line: 17, column: 5, scope: !46)
!114 = !DILocation(line: 18, column: 1, scope: !9)
