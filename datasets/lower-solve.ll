; ModuleID = '<stdin>'
source_filename = "lower-solve.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @lower_solve(i64 noundef %n, [8 x double]* noalias noundef %L, [64 x double]* noalias noundef %B) #0 !dbg !9 {
entry:
  br label %entry.split, !dbg !37

entry.split:                                      ; preds = %entry
  call void @llvm.dbg.value(metadata i64 %n, metadata !25, metadata !DIExpression()), !dbg !37
  call void @llvm.dbg.value(metadata [8 x double]* %L, metadata !26, metadata !DIExpression()), !dbg !37
  call void @llvm.dbg.value(metadata [64 x double]* %B, metadata !27, metadata !DIExpression()), !dbg !37
  call void @llvm.dbg.value(metadata i64 0, metadata !28, metadata !DIExpression()), !dbg !38
  %cmp25 = icmp sgt i64 %n, 0, !dbg !39
  br i1 %cmp25, label %for.cond1.preheader, label %for.end23, !dbg !40

for.cond1.preheader:                              ; preds = %entry.split, %for.inc21
  %column.026 = phi i64 [ %inc22, %for.inc21 ], [ 0, %entry.split ]
  call void @llvm.dbg.value(metadata i64 %column.026, metadata !28, metadata !DIExpression()), !dbg !38
  call void @llvm.dbg.value(metadata i64 0, metadata !30, metadata !DIExpression()), !dbg !41
  %arrayidx17.phi.trans.insert = getelementptr inbounds [64 x double], [64 x double]* %B, i64 0, i64 %column.026
  br label %for.cond5.preheader, !dbg !42

for.cond5.preheader:                              ; preds = %for.cond1.preheader, %for.end
  %i.023 = phi i64 [ 0, %for.cond1.preheader ], [ %inc19, %for.end ]
  call void @llvm.dbg.value(metadata i64 %i.023, metadata !30, metadata !DIExpression()), !dbg !41
  call void @llvm.dbg.value(metadata i64 0, metadata !33, metadata !DIExpression()), !dbg !43
  %cmp621.not = icmp eq i64 %i.023, 0, !dbg !44
  br i1 %cmp621.not, label %for.cond5.preheader.for.end_crit_edge, label %for.body8.lr.ph, !dbg !46

for.cond5.preheader.for.end_crit_edge:            ; preds = %for.cond5.preheader
  %.pre29 = load double, double* %arrayidx17.phi.trans.insert, align 8, !dbg !47, !tbaa !48
  br label %for.end, !dbg !46

for.body8.lr.ph:                                  ; preds = %for.cond5.preheader
  %arrayidx13 = getelementptr inbounds [64 x double], [64 x double]* %B, i64 %i.023, i64 %column.026
  %.pre = load double, double* %arrayidx13, align 8, !dbg !52, !tbaa !48
  br label %for.body8, !dbg !46

for.body8:                                        ; preds = %for.body8.lr.ph, %for.body8
  %0 = phi double [ %.pre, %for.body8.lr.ph ], [ %sub, %for.body8 ], !dbg !52
  %k.022 = phi i64 [ 0, %for.body8.lr.ph ], [ %inc, %for.body8 ]
  call void @llvm.dbg.value(metadata i64 %k.022, metadata !33, metadata !DIExpression()), !dbg !43
  %arrayidx9 = getelementptr inbounds [8 x double], [8 x double]* %L, i64 %i.023, i64 %k.022, !dbg !53
  %1 = load double, double* %arrayidx9, align 8, !dbg !53, !tbaa !48
  %arrayidx11 = getelementptr inbounds [64 x double], [64 x double]* %B, i64 %k.022, i64 %column.026, !dbg !54
  %2 = load double, double* %arrayidx11, align 8, !dbg !54, !tbaa !48
  %mul = fmul double %1, %2, !dbg !55
  %sub = fsub double %0, %mul, !dbg !52
  store double %sub, double* %arrayidx13, align 8, !dbg !52, !tbaa !48
  %inc = add nuw nsw i64 %k.022, 1, !dbg !56
  call void @llvm.dbg.value(metadata i64 %inc, metadata !33, metadata !DIExpression()), !dbg !43
  %exitcond.not = icmp eq i64 %inc, %i.023, !dbg !44
  br i1 %exitcond.not, label %for.end, label %for.body8, !dbg !46, !llvm.loop !57

for.end:                                          ; preds = %for.body8, %for.cond5.preheader.for.end_crit_edge
  %3 = phi double [ %.pre29, %for.cond5.preheader.for.end_crit_edge ], [ %sub, %for.body8 ], !dbg !47
  %arrayidx15 = getelementptr inbounds [8 x double], [8 x double]* %L, i64 %i.023, i64 %i.023, !dbg !61
  %4 = load double, double* %arrayidx15, align 8, !dbg !61, !tbaa !48
  %arrayidx17 = getelementptr inbounds [64 x double], [64 x double]* %B, i64 %i.023, i64 %column.026, !dbg !62
  %div = fdiv double %3, %4, !dbg !47
  store double %div, double* %arrayidx17, align 8, !dbg !47, !tbaa !48
  %inc19 = add nuw nsw i64 %i.023, 1, !dbg !63
  call void @llvm.dbg.value(metadata i64 %inc19, metadata !30, metadata !DIExpression()), !dbg !41
  %exitcond27.not = icmp eq i64 %inc19, 8, !dbg !64
  br i1 %exitcond27.not, label %for.inc21, label %for.cond5.preheader, !dbg !42, !llvm.loop !65

for.inc21:                                        ; preds = %for.end
  %inc22 = add nuw nsw i64 %column.026, 1, !dbg !67
  call void @llvm.dbg.value(metadata i64 %inc22, metadata !28, metadata !DIExpression()), !dbg !38
  %exitcond28.not = icmp eq i64 %inc22, %n, !dbg !39
  br i1 %exitcond28.not, label %for.end23, label %for.cond1.preheader, !dbg !40, !llvm.loop !68

for.end23:                                        ; preds = %for.inc21, %entry.split
  ret void, !dbg !70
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
!1 = !DIFile(filename: "lower-solve.c", directory: ".", checksumkind: CSK_MD5, checksum: "3dbfdad6b7dec6cf602fd9c4ea2480ed", source: "// Solves L * X = B in place for n right-hand sides, with L lower triangular.\0Avoid lower_solve(long n, double L[restrict 8][8], double B[restrict 8][64]) {\0A  for (long column = 0; column < n; column++)\0A    for (long i = 0; i < 8; i++) {\0A      for (long k = 0; k < i; k++)\0A        B[i][column] -= L[i][k] * B[k][column];\0A      B[i][column] /= L[i][i];\0A    }\0A}\0A")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 7, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 1}
!8 = !{!"Debian clang version 14.0.6"}
!9 = distinct !DISubprogram(name: "lower_solve", scope: !1, file: !1, line: 2, type: !10, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !24)
!10 = !DISubroutineType(types: !11)
!11 = !{null, !12, !13, !19}
!12 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!13 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !14)
!14 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!15 = !DICompositeType(tag: DW_TAG_array_type, baseType: !16, size: 512, elements: !17)
!16 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!17 = !{!18}
!18 = !DISubrange(count: 8)
!19 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !20)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!21 = !DICompositeType(tag: DW_TAG_array_type, baseType: !16, size: 4096, elements: !22)
!22 = !{!23}
!23 = !DISubrange(count: 64)
!24 = !{!25, !26, !27, !28, !30, !33}
!25 = !DILocalVariable(name: "n", arg: 1, scope: !9, file: !1, line: 2, type: !12)
!26 = !DILocalVariable(name: "L", arg: 2, scope: !9, file: !1, line: 2, type: !13)
!27 = !DILocalVariable(name: "B", arg: 3, scope: !9, file: !1, line: 2, type: !19)
!28 = !DILocalVariable(name: "column", scope: !29, file: !1, line: 3, type: !12)
!29 = distinct !DILexicalBlock(scope: !9, file: !1, line: 3, column: 3)
!30 = !DILocalVariable(name: "i", scope: !31, file: !1, line: 4, type: !12)
!31 = distinct !DILexicalBlock(scope: !32, file: !1, line: 4, column: 5)
!32 = distinct !DILexicalBlock(scope: !29, file: !1, line: 3, column: 3)
!33 = !DILocalVariable(name: "k", scope: !34, file: !1, line: 5, type: !12)
!34 = distinct !DILexicalBlock(scope: !35, file: !1, line: 5, column: 7)
!35 = distinct !DILexicalBlock(scope: !36, file: !1, line: 4, column: 34)
!36 = distinct !DILexicalBlock(scope: !31, file: !1, line: 4, column: 5)
!37 = !DILocation(line: 0, scope: !9)
!38 = !DILocation(line: 0, scope: !29)
!39 = !DILocation(line: 3, column: 32, scope: !32)
!40 = !DILocation(line: 3, column: 3, scope: !29)
!41 = !DILocation(line: 0, scope: !31)
!42 = !DILocation(line: 4, column: 5, scope: !31)
!43 = !DILocation(line: 0, scope: !34)
!44 = !DILocation(line: 5, column: 26, scope: !45)
!45 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 7)
!46 = !DILocation(line: 5, column: 7, scope: !34)
!47 = !DILocation(line: 7, column: 20, scope: !35)
!48 = !{!49, !49, i64 0}
!49 = !{!"double", !50, i64 0}
!50 = !{!"omnipotent char", !51, i64 0}
!51 = !{!"Simple C/C++ TBAA"}
!52 = !DILocation(line: 6, column: 22, scope: !45)
!53 = !DILocation(line: 6, column: 25, scope: !45)
!54 = !DILocation(line: 6, column: 35, scope: !45)
!55 = !DILocation(line: 6, column: 33, scope: !45)
!56 = !DILocation(line: 5, column: 32, scope: !45)
!57 = distinct !{!57, !46, !58, !59, !60}
!58 = !DILocation(line: 6, column: 46, scope: !34)
!59 = !{!"llvm.loop.mustprogress"}
!60 = !{!"llvm.loop.unroll.disable"}
!61 = !DILocation(line: 7, column: 23, scope: !35)
!62 = !DILocation(line: 7, column: 7, scope: !35)
!63 = !DILocation(line: 4, column: 30, scope: !36)
!64 = !DILocation(line: 4, column: 24, scope: !36)
!65 = distinct !{!65, !42, !66, !59, !60}
!66 = !DILocation(line: 8, column: 5, scope: !31)
!67 = !DILocation(line: 3, column: 43, scope: !32)
!68 = distinct !{!68, !40, !69, !59, !60}
!69 = !DILocation(line: 8, column: 5, scope: !29)
!70 = !DILocation(line: 9, column: 1, scope: !9)
