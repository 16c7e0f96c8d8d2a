; ModuleID = '<stdin>'
source_filename = "gemm.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @gemm(double noundef %alpha, double noundef %beta, [7 x double]* noalias noundef %C, [8 x double]* noalias noundef %A, [7 x double]* noalias noundef %B) #0 !dbg !9 {
entry:
  br label %entry.split, !dbg !39

entry.split:                                      ; preds = %entry
  call void @llvm.dbg.value(metadata double %alpha, metadata !24, metadata !DIExpression()), !dbg !39
  call void @llvm.dbg.value(metadata double %beta, metadata !25, metadata !DIExpression()), !dbg !39
  call void @llvm.dbg.value(metadata [7 x double]* %C, metadata !26, metadata !DIExpression()), !dbg !39
  call void @llvm.dbg.value(metadata [8 x double]* %A, metadata !27, metadata !DIExpression()), !dbg !39
  call void @llvm.dbg.value(metadata [7 x double]* %B, metadata !28, metadata !DIExpression()), !dbg !39
  call void @llvm.dbg.value(metadata i32 0, metadata !29, metadata !DIExpression()), !dbg !40
  br label %for.cond1.preheader, !dbg !41

for.cond1.preheader:                              ; preds = %entry.split, %for.inc28
  %indvars.iv24 = phi i64 [ 0, %entry.split ], [ %indvars.iv.next25, %for.inc28 ]
  call void @llvm.dbg.value(metadata i64 %indvars.iv24, metadata !29, metadata !DIExpression()), !dbg !40
  call void @llvm.dbg.value(metadata i32 0, metadata !32, metadata !DIExpression()), !dbg !42
  br label %for.body4, !dbg !43

for.body4:                                        ; preds = %for.cond1.preheader, %for.inc25
  %indvars.iv20 = phi i64 [ 0, %for.cond1.preheader ], [ %indvars.iv.next21, %for.inc25 ]
  call void @llvm.dbg.value(metadata i64 %indvars.iv20, metadata !32, metadata !DIExpression()), !dbg !42
  %arrayidx6 = getelementptr inbounds [7 x double], [7 x double]* %C, i64 %indvars.iv24, i64 %indvars.iv20, !dbg !44
  %0 = load double, double* %arrayidx6, align 8, !dbg !45, !tbaa !46
  %mul = fmul double %0, %beta, !dbg !45
  store double %mul, double* %arrayidx6, align 8, !dbg !45, !tbaa !46
  call void @llvm.dbg.value(metadata i32 0, metadata !35, metadata !DIExpression()), !dbg !50
  br label %for.body10, !dbg !51

for.body10:                                       ; preds = %for.body4, %for.body10
  %indvars.iv = phi i64 [ 0, %for.body4 ], [ %indvars.iv.next, %for.body10 ], !dbg !50
  %1 = phi double [ %mul, %for.body4 ], [ %add, %for.body10 ], !dbg !50
  call void @llvm.dbg.value(metadata i64 %indvars.iv, metadata !35, metadata !DIExpression()), !dbg !50
  %arrayidx14 = getelementptr inbounds [8 x double], [8 x double]* %A, i64 %indvars.iv24, i64 %indvars.iv, !dbg !52
  %2 = load double, double* %arrayidx14, align 8, !dbg !52, !tbaa !46
  %mul15 = fmul double %2, %alpha, !dbg !54
  %arrayidx19 = getelementptr inbounds [7 x double], [7 x double]* %B, i64 %indvars.iv, i64 %indvars.iv20, !dbg !55
  %3 = load double, double* %arrayidx19, align 8, !dbg !55, !tbaa !46
  %mul20 = fmul double %mul15, %3, !dbg !56
  %add = fadd double %1, %mul20, !dbg !57
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1, !dbg !58
  call void @llvm.dbg.value(metadata i64 %indvars.iv.next, metadata !35, metadata !DIExpression()), !dbg !50
  %exitcond.not = icmp eq i64 %indvars.iv.next, 8, !dbg !59
  br i1 %exitcond.not, label %for.inc25, label %for.body10, !dbg !51, !llvm.loop !60

for.inc25:                                        ; preds = %for.body10
  store double %add, double* %arrayidx6, align 8, !dbg !57, !tbaa !46
  %indvars.iv.next21 = add nuw nsw i64 %indvars.iv20, 1, !dbg !64
  call void @llvm.dbg.value(metadata i64 %indvars.iv.next21, metadata !32, metadata !DIExpression()), !dbg !42
  %exitcond23.not = icmp eq i64 %indvars.iv.next21, 7, !dbg !65
  br i1 %exitcond23.not, label %for.inc28, label %for.body4, !dbg !43, !llvm.loop !66

for.inc28:                                        ; preds = %for.inc25
  %indvars.iv.next25 = add nuw nsw i64 %indvars.iv24, 1, !dbg !68
  call void @llvm.dbg.value(metadata i64 %indvars.iv.next25, metadata !29, metadata !DIExpression()), !dbg !40
  %exitcond27.not = icmp eq i64 %indvars.iv.next25, 6, !dbg !69
  br i1 %exitcond27.not, label %for.end30, label %for.cond1.preheader, !dbg !41, !llvm.loop !70

for.end30:                                        ; preds = %for.inc28
  ret void, !dbg !72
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
!1 = !DIFile(filename: "gemm.c", directory: ".", checksumkind: CSK_MD5, checksum: "5cd6b2203ab762d44a207f77d81ef173", source: "// C = alpha * A * B + beta * C, with the sum in the innermost loop.\0Avoid gemm(double alpha, double beta, double C[restrict 6][7], double A[restrict 6][8],\0A          double B[restrict 8][7]) {\0A  for (int i = 0; i < 6; i++)\0A    for (int j = 0; j < 7; j++) {\0A      C[i][j] *= beta;\0A      for (int k = 0; k < 8; k++)\0A        C[i][j] += alpha * A[i][k] * B[k][j];\0A    }\0A}\0A")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 7, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 1}
!8 = !{!"Debian clang version 14.0.6"}
!9 = distinct !DISubprogram(name: "gemm", scope: !1, file: !1, line: 2, type: !10, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !23)
!10 = !DISubroutineType(types: !11)
!11 = !{null, !12, !12, !13, !18, !13}
!12 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!13 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !14)
!14 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!15 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, size: 448, elements: !16)
!16 = !{!17}
!17 = !DISubrange(count: 7)
!18 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !19)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64)
!20 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, size: 512, elements: !21)
!21 = !{!22}
!22 = !DISubrange(count: 8)
!23 = !{!24, !25, !26, !27, !28, !29, !32, !35}
!24 = !DILocalVariable(name: "alpha", arg: 1, scope: !9, file: !1, line: 2, type: !12)
!25 = !DILocalVariable(name: "beta", arg: 2, scope: !9, file: !1, line: 2, type: !12)
!26 = !DILocalVariable(name: "C", arg: 3, scope: !9, file: !1, line: 2, type: !13)
!27 = !DILocalVariable(name: "A", arg: 4, scope: !9, file: !1, line: 2, type: !18)
!28 = !DILocalVariable(name: "B", arg: 5, scope: !9, file: !1, line: 3, type: !13)
!29 = !DILocalVariable(name: "i", scope: !30, file: !1, line: 4, type: !31)
!30 = distinct !DILexicalBlock(scope: !9, file: !1, line: 4, column: 3)
!31 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!32 = !DILocalVariable(name: "j", scope: !33, file: !1, line: 5, type: !31)
!33 = distinct !DILexicalBlock(scope: !34, file: !1, line: 5, column: 5)
!34 = distinct !DILexicalBlock(scope: !30, file: !1, line: 4, column: 3)
!35 = !DILocalVariable(name: "k", scope: !36, file: !1, line: 7, type: !31)
!36 = distinct !DILexicalBlock(scope: !37, file: !1, line: 7, column: 7)
!37 = distinct !DILexicalBlock(scope: !38, file: !1, line: 5, column: 33)
!38 = distinct !DILexicalBlock(scope: !33, file: !1, line: 5, column: 5)
!39 = !DILocation(line: 0, scope: !9)
!40 = !DILocation(line: 0, scope: !30)
!41 = !DILocation(line: 4, column: 3, scope: !30)
!42 = !DILocation(line: 0, scope: !33)
!43 = !DILocation(line: 5, column: 5, scope: !33)
!44 = !DILocation(line: 6, column: 7, scope: !37)
!45 = !DILocation(line: 6, column: 15, scope: !37)
!46 = !{!47, !47, i64 0}
!47 = !{!"double", !48, i64 0}
!48 = !{!"omnipotent char", !49, i64 0}
!49 = !{!"Simple C/C++ TBAA"}
!50 = !DILocation(line: 0, scope: !36)
!51 = !DILocation(line: 7, column: 7, scope: !36)
!52 = !DILocation(line: 8, column: 28, scope: !53)
!53 = distinct !DILexicalBlock(scope: !36, file: !1, line: 7, column: 7)
!54 = !DILocation(line: 8, column: 26, scope: !53)
!55 = !DILocation(line: 8, column: 38, scope: !53)
!56 = !DILocation(line: 8, column: 36, scope: !53)
!57 = !DILocation(line: 8, column: 17, scope: !53)
!58 = !DILocation(line: 7, column: 31, scope: !53)
!59 = !DILocation(line: 7, column: 25, scope: !53)
!60 = distinct !{!60, !51, !61, !62, !63}
!61 = !DILocation(line: 8, column: 44, scope: !36)
!62 = !{!"llvm.loop.mustprogress"}
!63 = !{!"llvm.loop.unroll.disable"}
!64 = !DILocation(line: 5, column: 29, scope: !38)
!65 = !DILocation(line: 5, column: 23, scope: !38)
!66 = distinct !{!66, !43, !67, !62, !63}
!67 = !DILocation(line: 9, column: 5, scope: !33)
!68 = !DILocation(line: 4, column: 27, scope: !34)
!69 = !DILocation(line: 4, column: 21, scope: !34)
!70 = distinct !{!70, !41, !71, !62, !63}
!71 = !DILocation(line: 9, column: 5, scope: !30)
!72 = !DILocation(line: 10, column: 1, scope: !9)
