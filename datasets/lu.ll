; ModuleID = '<stdin>'
source_filename = "lu.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @lu([8 x double]* noalias noundef %A) #0 !dbg !9 {
entry:
  br label %entry.split, !dbg !39

entry.split:                                      ; preds = %entry
  call void @llvm.dbg.value(metadata [8 x double]* %A, metadata !19, metadata !DIExpression()), !dbg !39
  call void @llvm.dbg.value(metadata i64 0, metadata !20, metadata !DIExpression()), !dbg !40
  br label %for.cond1.preheader, !dbg !41

for.cond1.preheader:                              ; preds = %entry.split, %for.inc48
  %i.056 = phi i64 [ 0, %entry.split ], [ %inc49, %for.inc48 ]
  call void @llvm.dbg.value(metadata i64 %i.056, metadata !20, metadata !DIExpression()), !dbg !40
  call void @llvm.dbg.value(metadata i64 0, metadata !23, metadata !DIExpression()), !dbg !42
  %cmp248.not = icmp eq i64 %i.056, 0, !dbg !43
  br i1 %cmp248.not, label %for.body25.lr.ph, label %for.body4, !dbg !44

for.body25.lr.ph:                                 ; preds = %for.cond1.preheader, %for.end
  call void @llvm.dbg.value(metadata i64 %i.056, metadata !32, metadata !DIExpression()), !dbg !45
  br label %for.body25, !dbg !46

for.body4:                                        ; preds = %for.cond1.preheader, %for.end
  %j.049 = phi i64 [ %inc19, %for.end ], [ 0, %for.cond1.preheader ]
  call void @llvm.dbg.value(metadata i64 %j.049, metadata !23, metadata !DIExpression()), !dbg !42
  %arrayidx5 = getelementptr inbounds [8 x double], [8 x double]* %A, i64 %i.056, i64 %j.049, !dbg !47
  %0 = load double, double* %arrayidx5, align 8, !dbg !47, !tbaa !48
  call void @llvm.dbg.value(metadata double %0, metadata !27, metadata !DIExpression()), !dbg !52
  call void @llvm.dbg.value(metadata i64 0, metadata !30, metadata !DIExpression()), !dbg !53
  %cmp745.not = icmp eq i64 %j.049, 0, !dbg !54
  br i1 %cmp745.not, label %for.end, label %for.body9, !dbg !56

for.body9:                                        ; preds = %for.body4, %for.body9
  %k.047 = phi i64 [ %inc, %for.body9 ], [ 0, %for.body4 ]
  %rest.046 = phi double [ %sub, %for.body9 ], [ %0, %for.body4 ]
  call void @llvm.dbg.value(metadata i64 %k.047, metadata !30, metadata !DIExpression()), !dbg !53
  call void @llvm.dbg.value(metadata double %rest.046, metadata !27, metadata !DIExpression()), !dbg !52
  %arrayidx11 = getelementptr inbounds [8 x double], [8 x double]* %A, i64 %i.056, i64 %k.047, !dbg !57
  %1 = load double, double* %arrayidx11, align 8, !dbg !57, !tbaa !48
  %arrayidx13 = getelementptr inbounds [8 x double], [8 x double]* %A, i64 %k.047, i64 %j.049, !dbg !58
  %2 = load double, double* %arrayidx13, align 8, !dbg !58, !tbaa !48
  %mul = fmul double %1, %2, !dbg !59
  %sub = fsub double %rest.046, %mul, !dbg !60
  call void @llvm.dbg.value(metadata double %sub, metadata !27, metadata !DIExpression()), !dbg !52
  %inc = add nuw nsw i64 %k.047, 1, !dbg !61
  call void @llvm.dbg.value(metadata i64 %inc, metadata !30, metadata !DIExpression()), !dbg !53
  %exitcond.not = icmp eq i64 %inc, %j.049, !dbg !54
  br i1 %exitcond.not, label %for.end, label %for.body9, !dbg !56, !llvm.loop !62

for.end:                                          ; preds = %for.body9, %for.body4
  %rest.0.lcssa = phi double [ %0, %for.body4 ], [ %sub, %for.body9 ], !dbg !52
  %arrayidx15 = getelementptr inbounds [8 x double], [8 x double]* %A, i64 %j.049, i64 %j.049, !dbg !66
  %3 = load double, double* %arrayidx15, align 8, !dbg !66, !tbaa !48
  %div = fdiv double %rest.0.lcssa, %3, !dbg !67
  store double %div, double* %arrayidx5, align 8, !dbg !68, !tbaa !48
  %inc19 = add nuw nsw i64 %j.049, 1, !dbg !69
  call void @llvm.dbg.value(metadata i64 %inc19, metadata !23, metadata !DIExpression()), !dbg !42
  %exitcond58.not = icmp eq i64 %inc19, %i.056, !dbg !43
  br i1 %exitcond58.not, label %for.body25.lr.ph, label %for.body4, !dbg !44, !llvm.loop !70

for.body25:                                       ; preds = %for.body25.lr.ph, %for.end42
  %j21.055 = phi i64 [ %i.056, %for.body25.lr.ph ], [ %inc46, %for.end42 ]
  call void @llvm.dbg.value(metadata i64 %j21.055, metadata !32, metadata !DIExpression()), !dbg !45
  %arrayidx28 = getelementptr inbounds [8 x double], [8 x double]* %A, i64 %i.056, i64 %j21.055, !dbg !72
  %4 = load double, double* %arrayidx28, align 8, !dbg !72, !tbaa !48
  call void @llvm.dbg.value(metadata double %4, metadata !34, metadata !DIExpression()), !dbg !73
  call void @llvm.dbg.value(metadata i64 0, metadata !37, metadata !DIExpression()), !dbg !74
  br i1 %cmp248.not, label %for.end42, label %for.body33, !dbg !75

for.body33:                                       ; preds = %for.body25, %for.body33
  %k29.052 = phi i64 [ %inc41, %for.body33 ], [ 0, %for.body25 ]
  %rest26.051 = phi double [ %sub39, %for.body33 ], [ %4, %for.body25 ]
  call void @llvm.dbg.value(metadata i64 %k29.052, metadata !37, metadata !DIExpression()), !dbg !74
  call void @llvm.dbg.value(metadata double %rest26.051, metadata !34, metadata !DIExpression()), !dbg !73
  %arrayidx35 = getelementptr inbounds [8 x double], [8 x double]* %A, i64 %i.056, i64 %k29.052, !dbg !76
  %5 = load double, double* %arrayidx35, align 8, !dbg !76, !tbaa !48
  %arrayidx37 = getelementptr inbounds [8 x double], [8 x double]* %A, i64 %k29.052, i64 %j21.055, !dbg !78
  %6 = load double, double* %arrayidx37, align 8, !dbg !78, !tbaa !48
  %mul38 = fmul double %5, %6, !dbg !79
  %sub39 = fsub double %rest26.051, %mul38, !dbg !80
  call void @llvm.dbg.value(metadata double %sub39, metadata !34, metadata !DIExpression()), !dbg !73
  %inc41 = add nuw nsw i64 %k29.052, 1, !dbg !81
  call void @llvm.dbg.value(metadata i64 %inc41, metadata !37, metadata !DIExpression()), !dbg !74
  %exitcond59.not = icmp eq i64 %inc41, %i.056, !dbg !82
  br i1 %exitcond59.not, label %for.end42, label %for.body33, !dbg !75, !llvm.loop !83

for.end42:                                        ; preds = %for.body33, %for.body25
  %rest26.0.lcssa = phi double [ %4, %for.body25 ], [ %sub39, %for.body33 ], !dbg !73
  store double %rest26.0.lcssa, double* %arrayidx28, align 8, !dbg !85, !tbaa !48
  %inc46 = add nuw nsw i64 %j21.055, 1, !dbg !86
  call void @llvm.dbg.value(metadata i64 %inc46, metadata !32, metadata !DIExpression()), !dbg !45
  %cmp23 = icmp ult i64 %j21.055, 7, !dbg !87
  br i1 %cmp23, label %for.body25, label %for.inc48, !dbg !46, !llvm.loop !88

for.inc48:                                        ; preds = %for.end42
  %inc49 = add nuw nsw i64 %i.056, 1, !dbg !90
  call void @llvm.dbg.value(metadata i64 %inc49, metadata !20, metadata !DIExpression()), !dbg !40
  %exitcond60.not = icmp eq i64 %inc49, 8, !dbg !91
  br i1 %exitcond60.not, label %for.end50, label %for.cond1.preheader, !dbg !41, !llvm.loop !92

for.end50:                                        ; preds = %for.inc48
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
!1 = !DIFile(filename: "lu.c", directory: ".", checksumkind: CSK_MD5, checksum: "986292e167687484771f5239b587aeac", source: "// Doolittle's LU factorisation in place, without pivoting.\0Avoid lu(double A[restrict 8][8]) {\0A  for (long i = 0; i < 8; i++) {\0A    for (long j = 0; j < i; j++) {\0A      double rest = A[i][j];\0A      for (long k = 0; k < j; k++)\0A        rest -= A[i][k] * A[k][j];\0A      A[i][j] = rest / A[j][j];\0A    }\0A    for (long j = i; j < 8; j++) {\0A      double rest = A[i][j];\0A      for (long k = 0; k < i; k++)\0A        rest -= A[i][k] * A[k][j];\0A      A[i][j] = rest;\0A    }\0A  }\0A}\0A")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 7, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 1}
!8 = !{!"Debian clang version 14.0.6"}
!9 = distinct !DISubprogram(name: "lu", scope: !1, file: !1, line: 2, type: !10, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !18)
!10 = !DISubroutineType(types: !11)
!11 = !{null, !12}
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, size: 512, elements: !16)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !{!17}
!17 = !DISubrange(count: 8)
!18 = !{!19, !20, !23, !27, !30, !32, !34, !37}
!19 = !DILocalVariable(name: "A", arg: 1, scope: !9, file: !1, line: 2, type: !12)
!20 = !DILocalVariable(name: "i", scope: !21, file: !1, line: 3, type: !22)
!21 = distinct !DILexicalBlock(scope: !9, file: !1, line: 3, column: 3)
!22 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!23 = !DILocalVariable(name: "j", scope: !24, file: !1, line: 4, type: !22)
!24 = distinct !DILexicalBlock(scope: !25, file: !1, line: 4, column: 5)
!25 = distinct !DILexicalBlock(scope: !26, file: !1, line: 3, column: 32)
!26 = distinct !DILexicalBlock(scope: !21, file: !1, line: 3, column: 3)
!27 = !DILocalVariable(name: "rest", scope: !28, file: !1, line: 5, type: !15)
!28 = distinct !DILexicalBlock(scope: !29, file: !1, line: 4, column: 34)
!29 = distinct !DILexicalBlock(scope: !24, file: !1, line: 4, column: 5)
!30 = !DILocalVariable(name: "k", scope: !31, file: !1, line: 6, type: !22)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 6, column: 7)
!32 = !DILocalVariable(name: "j", scope: !33, file: !1, line: 10, type: !22)
!33 = distinct !DILexicalBlock(scope: !25, file: !1, line: 10, column: 5)
!34 = !DILocalVariable(name: "rest", scope: !35, file: !1, line: 11, type: !15)
!35 = distinct !DILexicalBlock(scope: !36, file: !1, line: 10, column: 34)
!36 = distinct !DILexicalBlock(scope: !33, file: !1, line: 10, column: 5)
!37 = !DILocalVariable(name: "k", scope: !38, file: !1, line: 12, type: !22)
!38 = distinct !DILexicalBlock(scope: !35, file: !1, line: 12, column: 7)
!39 = !DILocation(line: 0, scope: !9)
!40 = !DILocation(line: 0, scope: !21)
!41 = !DILocation(line: 3, column: 3, scope: !21)
!42 = !DILocation(line: 0, scope: !24)
!43 = !DILocation(line: 4, column: 24, scope: !29)
!44 = !DILocation(line: 4, column: 5, scope: !24)
!45 = !DILocation(line: 0, scope: !33)
!46 = !DILocation(line: 10, column: 5, scope: !33)
!47 = !DILocation(line: 5, column: 21, scope: !28)
!48 = !{!49, !49, i64 0}
!49 = !{!"double", !50, i64 0}
!50 = !{!"omnipotent char", !51, i64 0}
!51 = !{!"Simple C/C++ TBAA"}
!52 = !DILocation(line: 0, scope: !28)
!53 = !DILocation(line: 0, scope: !31)
!54 = !DILocation(line: 6, column: 26, scope: !55)
!55 = distinct !DILexicalBlock(scope: !31, file: !1, line: 6, column: 7)
!56 = !DILocation(line: 6, column: 7, scope: !31)
!57 = !DILocation(line: 7, column: 17, scope: !55)
!58 = !DILocation(line: 7, column: 27, scope: !55)
!59 = !DILocation(line: 7, column: 25, scope: !55)
!60 = !DILocation(line: 7, column: 14, scope: !55)
!61 = !DILocation(line: 6, column: 32, scope: !55)
!62 = distinct !{!62, !56, !63, !64, !65}
!63 = !DILocation(line: 7, column: 33, scope: !31)
!64 = !{!"llvm.loop.mustprogress"}
!65 = !{!"llvm.loop.unroll.disable"}
!66 = !DILocation(line: 8, column: 24, scope: !28)
!67 = !DILocation(line: 8, column: 22, scope: !28)
!68 = !DILocation(line: 8, column: 15, scope: !28)
!69 = !DILocation(line: 4, column: 30, scope: !29)
!70 = distinct !{!70, !44, !71, !64, !65}
!71 = !DILocation(line: 9, column: 5, scope: !24)
!72 = !DILocation(line: 11, column: 21, scope: !35)
!73 = !DILocation(line: 0, scope: !35)
!74 = !DILocation(line: 0, scope: !38)
!75 = !DILocation(line: 12, column: 7, scope: !38)
!76 = !DILocation(line: 13, column: 17, scope: !77)
!77 = distinct !DILexicalBlock(scope: !38, file: !1, line: 12, column: 7)
!78 = !DILocation(line: 13, column: 27, scope: !77)
!79 = !DILocation(line: 13, column: 25, scope: !77)
!80 = !DILocation(line: 13, column: 14, scope: !77)
!81 = !DILocation(line: 12, column: 32, scope: !77)
!82 = !DILocation(line: 12, column: 26, scope: !77)
!83 = distinct !{!83, !75, !84, !64, !65}
!84 = !DILocation(line: 13, column: 33, scope: !38)
!85 = !DILocation(line: 14, column: 15, scope: !35)
!86 = !DILocation(line: 10, column: 30, scope: !36)
!87 = !DILocation(line: 10, column: 24, scope: !36)
!88 = distinct !{!88, !46, !89, !64, !65}
!89 = !DILocation(line: 15, column: 5, scope: !33)
!90 = !DILocation(line: 3, column: 28, scope: !26)
!91 = !DILocation(line: 3, column: 22, scope: !26)
!92 = distinct !{!92, !41, !93, !64, !65}
!93 = !DILocation(line: 16, column: 3, scope: !21)
!94 = !DILocation(line: 17, column: 1, scope: !9)
