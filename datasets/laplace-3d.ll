; ModuleID = '<stdin>'
source_filename = "laplace-3d.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @laplace_3d([6 x [8 x double]]* noalias noundef %out, [6 x [8 x double]]* noalias noundef %in) #0 !dbg !9 {
entry:
  br label %entry.split, !dbg !31

entry.split:                                      ; preds = %entry
  call void @llvm.dbg.value(metadata [6 x [8 x double]]* %out, metadata !20, metadata !DIExpression()), !dbg !31
  call void @llvm.dbg.value(metadata [6 x [8 x double]]* %in, metadata !21, metadata !DIExpression()), !dbg !31
  call void @llvm.dbg.value(metadata i64 1, metadata !22, metadata !DIExpression()), !dbg !32
  br label %for.cond1.preheader, !dbg !33

for.cond1.preheader:                              ; preds = %entry.split, %for.inc45
  %i.039 = phi i64 [ 1, %entry.split ], [ %add, %for.inc45 ]
  call void @llvm.dbg.value(metadata i64 %i.039, metadata !22, metadata !DIExpression()), !dbg !32
  call void @llvm.dbg.value(metadata i64 1, metadata !25, metadata !DIExpression()), !dbg !34
  %sub = add nsw i64 %i.039, -1
  %add = add nuw nsw i64 %i.039, 1
  br label %for.cond5.preheader, !dbg !35

for.cond5.preheader:                              ; preds = %for.cond1.preheader, %for.inc42
  %j.038 = phi i64 [ 1, %for.cond1.preheader ], [ %add21, %for.inc42 ]
  call void @llvm.dbg.value(metadata i64 %j.038, metadata !25, metadata !DIExpression()), !dbg !34
  call void @llvm.dbg.value(metadata i64 1, metadata !28, metadata !DIExpression()), !dbg !36
  %sub16 = add nsw i64 %j.038, -1
  %add21 = add nuw nsw i64 %j.038, 1
  %arrayidx28.phi.trans.insert = getelementptr inbounds [6 x [8 x double]], [6 x [8 x double]]* %in, i64 %i.039, i64 %j.038, i64 0
  %.pre = load double, double* %arrayidx28.phi.trans.insert, align 8, !dbg !37, !tbaa !39
  %arrayidx37.phi.trans.insert = getelementptr inbounds [6 x [8 x double]], [6 x [8 x double]]* %in, i64 %i.039, i64 %j.038, i64 1
  %.pre42 = load double, double* %arrayidx37.phi.trans.insert, align 8, !dbg !43, !tbaa !39
  br label %for.body8, !dbg !44

for.body8:                                        ; preds = %for.cond5.preheader, %for.body8
  %0 = phi double [ %.pre42, %for.cond5.preheader ], [ %6, %for.body8 ], !dbg !43
  %1 = phi double [ %.pre, %for.cond5.preheader ], [ %0, %for.body8 ], !dbg !37
  %k.037 = phi i64 [ 1, %for.cond5.preheader ], [ %add32, %for.body8 ]
  call void @llvm.dbg.value(metadata i64 %k.037, metadata !28, metadata !DIExpression()), !dbg !36
  %arrayidx10 = getelementptr inbounds [6 x [8 x double]], [6 x [8 x double]]* %in, i64 %sub, i64 %j.038, i64 %k.037, !dbg !45
  %2 = load double, double* %arrayidx10, align 8, !dbg !45, !tbaa !39
  %arrayidx13 = getelementptr inbounds [6 x [8 x double]], [6 x [8 x double]]* %in, i64 %add, i64 %j.038, i64 %k.037, !dbg !46
  %3 = load double, double* %arrayidx13, align 8, !dbg !46, !tbaa !39
  %add14 = fadd double %2, %3, !dbg !47
  %arrayidx18 = getelementptr inbounds [6 x [8 x double]], [6 x [8 x double]]* %in, i64 %i.039, i64 %sub16, i64 %k.037, !dbg !48
  %4 = load double, double* %arrayidx18, align 8, !dbg !48, !tbaa !39
  %add19 = fadd double %add14, %4, !dbg !49
  %arrayidx23 = getelementptr inbounds [6 x [8 x double]], [6 x [8 x double]]* %in, i64 %i.039, i64 %add21, i64 %k.037, !dbg !50
  %5 = load double, double* %arrayidx23, align 8, !dbg !50, !tbaa !39
  %add24 = fadd double %add19, %5, !dbg !51
  %add29 = fadd double %add24, %1, !dbg !52
  %add32 = add nuw nsw i64 %k.037, 1, !dbg !53
  %arrayidx33 = getelementptr inbounds [6 x [8 x double]], [6 x [8 x double]]* %in, i64 %i.039, i64 %j.038, i64 %add32, !dbg !54
  %6 = load double, double* %arrayidx33, align 8, !dbg !54, !tbaa !39
  %add34 = fadd double %add29, %6, !dbg !55
  %mul = fmul double %0, 6.000000e+00, !dbg !56
  %sub38 = fsub double %add34, %mul, !dbg !57
  %arrayidx41 = getelementptr inbounds [6 x [8 x double]], [6 x [8 x double]]* %out, i64 %i.039, i64 %j.038, i64 %k.037, !dbg !58
  store double %sub38, double* %arrayidx41, align 8, !dbg !59, !tbaa !39
  call void @llvm.dbg.value(metadata i64 %add32, metadata !28, metadata !DIExpression()), !dbg !36
  %exitcond.not = icmp eq i64 %add32, 7, !dbg !60
  br i1 %exitcond.not, label %for.inc42, label %for.body8, !dbg !44, !llvm.loop !61

for.inc42:                                        ; preds = %for.body8
  call void @llvm.dbg.value(metadata i64 %add21, metadata !25, metadata !DIExpression()), !dbg !34
  %exitcond40.not = icmp eq i64 %add21, 5, !dbg !65
  br i1 %exitcond40.not, label %for.inc45, label %for.cond5.preheader, !dbg !35, !llvm.loop !66

for.inc45:                                        ; preds = %for.inc42
  call void @llvm.dbg.value(metadata i64 %add, metadata !22, metadata !DIExpression()), !dbg !32
  %exitcond41.not = icmp eq i64 %add, 4, !dbg !68
  br i1 %exitcond41.not, label %for.end47, label %for.cond1.preheader, !dbg !33, !llvm.loop !69

for.end47:                                        ; preds = %for.inc45
  ret void, !dbg !71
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
!1 = !DIFile(filename: "laplace-3d.c", directory: ".", checksumkind: CSK_MD5, checksum: "bf39ba375c949dfe1101baff2d000fa1", source: "// The discrete Laplacian of a volume: a seven-point stencil.\0Avoid laplace_3d(double out[restrict 5][6][8], double in[restrict 5][6][8]) {\0A  for (long i = 1; i < 4; i++)\0A    for (long j = 1; j < 5; j++)\0A      for (long k = 1; k < 7; k++)\0A        out[i][j][k] = in[i - 1][j][k] + in[i + 1][j][k] + in[i][j - 1][k] + in[i][j + 1][k] +\0A                       in[i][j][k - 1] + in[i][j][k + 1] - 6 * in[i][j][k];\0A}\0A")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 7, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 1}
!8 = !{!"Debian clang version 14.0.6"}
!9 = distinct !DISubprogram(name: "laplace_3d", scope: !1, file: !1, line: 2, type: !10, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !19)
!10 = !DISubroutineType(types: !11)
!11 = !{null, !12, !12}
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, size: 3072, elements: !16)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !{!17, !18}
!17 = !DISubrange(count: 6)
!18 = !DISubrange(count: 8)
!19 = !{!20, !21, !22, !25, !28}
!20 = !DILocalVariable(name: "out", arg: 1, scope: !9, file: !1, line: 2, type: !12)
!21 = !DILocalVariable(name: "in", arg: 2, scope: !9, file: !1, line: 2, type: !12)
!22 = !DILocalVariable(name: "i", scope: !23, file: !1, line: 3, type: !24)
!23 = distinct !DILexicalBlock(scope: !9, file: !1, line: 3, column: 3)
!24 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!25 = !DILocalVariable(name: "j", scope: !26, file: !1, line: 4, type: !24)
!26 = distinct !DILexicalBlock(scope: !27, file: !1, line: 4, column: 5)
!27 = distinct !DILexicalBlock(scope: !23, file: !1, line: 3, column: 3)
!28 = !DILocalVariable(name: "k", scope: !29, file: !1, line: 5, type: !24)
!29 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 7)
!30 = distinct !DILexicalBlock(scope: !26, file: !1, line: 4, column: 5)
!31 = !DILocation(line: 0, scope: !9)
!32 = !DILocation(line: 0, scope: !23)
!33 = !DILocation(line: 3, column: 3, scope: !23)
!34 = !DILocation(line: 0, scope: !26)
!35 = !DILocation(line: 4, column: 5, scope: !26)
!36 = !DILocation(line: 0, scope: !29)
!37 = !DILocation(line: 7, column: 24, scope: !38)
!38 = distinct !DILexicalBlock(scope: !29, file: !1, line: 5, column: 7)
!39 = !{!40, !40, i64 0}
!40 = !{!"double", !41, i64 0}
!41 = !{!"omnipotent char", !42, i64 0}
!42 = !{!"Simple C/C++ TBAA"}
!43 = !DILocation(line: 7, column: 64, scope: !38)
!44 = !DILocation(line: 5, column: 7, scope: !29)
!45 = !DILocation(line: 6, column: 24, scope: !38)
!46 = !DILocation(line: 6, column: 42, scope: !38)
!47 = !DILocation(line: 6, column: 40, scope: !38)
!48 = !DILocation(line: 6, column: 60, scope: !38)
!49 = !DILocation(line: 6, column: 58, scope: !38)
!50 = !DILocation(line: 6, column: 78, scope: !38)
!51 = !DILocation(line: 6, column: 76, scope: !38)
!52 = !DILocation(line: 6, column: 94, scope: !38)
!53 = !DILocation(line: 7, column: 53, scope: !38)
!54 = !DILocation(line: 7, column: 42, scope: !38)
!55 = !DILocation(line: 7, column: 40, scope: !38)
!56 = !DILocation(line: 7, column: 62, scope: !38)
!57 = !DILocation(line: 7, column: 58, scope: !38)
!58 = !DILocation(line: 6, column: 9, scope: !38)
!59 = !DILocation(line: 6, column: 22, scope: !38)
!60 = !DILocation(line: 5, column: 26, scope: !38)
!61 = distinct !{!61, !44, !62, !63, !64}
!62 = !DILocation(line: 7, column: 74, scope: !29)
!63 = !{!"llvm.loop.mustprogress"}
!64 = !{!"llvm.loop.unroll.disable"}
!65 = !DILocation(line: 4, column: 24, scope: !30)
!66 = distinct !{!66, !35, !67, !63, !64}
!67 = !DILocation(line: 7, column: 74, scope: !26)
!68 = !DILocation(line: 3, column: 22, scope: !27)
!69 = distinct !{!69, !33, !70, !63, !64}
!70 = !DILocation(line: 7, column: 74, scope: !23)
!71 = !DILocation(line: 8, column: 1, scope: !9)
