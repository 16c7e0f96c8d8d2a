; ModuleID = '<stdin>'
source_filename = "seidel-2d.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @seidel_2d([10 x double]* noalias noundef %U, [10 x double]* noalias noundef %F) #0 !dbg !9 {
entry:
  br label %entry.split, !dbg !30

entry.split:                                      ; preds = %entry
  call void @llvm.dbg.value(metadata [10 x double]* %U, metadata !19, metadata !DIExpression()), !dbg !30
  call void @llvm.dbg.value(metadata [10 x double]* %F, metadata !20, metadata !DIExpression()), !dbg !30
  call void @llvm.dbg.value(metadata i64 0, metadata !21, metadata !DIExpression()), !dbg !31
  br label %for.cond1.preheader, !dbg !32

for.cond1.preheader:                              ; preds = %entry.split, %for.inc29
  %t.025 = phi i64 [ 0, %entry.split ], [ %inc30, %for.inc29 ]
  call void @llvm.dbg.value(metadata i64 %t.025, metadata !21, metadata !DIExpression()), !dbg !31
  call void @llvm.dbg.value(metadata i64 1, metadata !24, metadata !DIExpression()), !dbg !33
  br label %for.cond5.preheader, !dbg !34

for.cond5.preheader:                              ; preds = %for.cond1.preheader, %for.inc26
  %i.024 = phi i64 [ 1, %for.cond1.preheader ], [ %add17, %for.inc26 ]
  call void @llvm.dbg.value(metadata i64 %i.024, metadata !24, metadata !DIExpression()), !dbg !33
  call void @llvm.dbg.value(metadata i64 1, metadata !27, metadata !DIExpression()), !dbg !35
  %sub = add nsw i64 %i.024, -1
  %add17 = add nuw nsw i64 %i.024, 1
  %arrayidx12.phi.trans.insert = getelementptr inbounds [10 x double], [10 x double]* %U, i64 %i.024, i64 0
  %.pre = load double, double* %arrayidx12.phi.trans.insert, align 8, !dbg !36, !tbaa !38
  br label %for.body8, !dbg !42

for.body8:                                        ; preds = %for.cond5.preheader, %for.body8
  %0 = phi double [ %.pre, %for.cond5.preheader ], [ %mul, %for.body8 ], !dbg !36
  %j.023 = phi i64 [ 1, %for.cond5.preheader ], [ %add14, %for.body8 ]
  call void @llvm.dbg.value(metadata i64 %j.023, metadata !27, metadata !DIExpression()), !dbg !35
  %arrayidx9 = getelementptr inbounds [10 x double], [10 x double]* %U, i64 %sub, i64 %j.023, !dbg !43
  %1 = load double, double* %arrayidx9, align 8, !dbg !43, !tbaa !38
  %add = fadd double %1, %0, !dbg !44
  %add14 = add nuw nsw i64 %j.023, 1, !dbg !45
  %arrayidx15 = getelementptr inbounds [10 x double], [10 x double]* %U, i64 %i.024, i64 %add14, !dbg !46
  %2 = load double, double* %arrayidx15, align 8, !dbg !46, !tbaa !38
  %add16 = fadd double %add, %2, !dbg !47
  %arrayidx19 = getelementptr inbounds [10 x double], [10 x double]* %U, i64 %add17, i64 %j.023, !dbg !48
  %3 = load double, double* %arrayidx19, align 8, !dbg !48, !tbaa !38
  %add20 = fadd double %add16, %3, !dbg !49
  %arrayidx22 = getelementptr inbounds [10 x double], [10 x double]* %F, i64 %i.024, i64 %j.023, !dbg !50
  %4 = load double, double* %arrayidx22, align 8, !dbg !50, !tbaa !38
  %sub23 = fsub double %add20, %4, !dbg !51
  %mul = fmul double %sub23, 2.500000e-01, !dbg !52
  %arrayidx25 = getelementptr inbounds [10 x double], [10 x double]* %U, i64 %i.024, i64 %j.023, !dbg !53
  store double %mul, double* %arrayidx25, align 8, !dbg !54, !tbaa !38
  call void @llvm.dbg.value(metadata i64 %add14, metadata !27, metadata !DIExpression()), !dbg !35
  %exitcond.not = icmp eq i64 %add14, 9, !dbg !55
  br i1 %exitcond.not, label %for.inc26, label %for.body8, !dbg !42, !llvm.loop !56

for.inc26:                                        ; preds = %for.body8
  call void @llvm.dbg.value(metadata i64 %add17, metadata !24, metadata !DIExpression()), !dbg !33
  %exitcond26.not = icmp eq i64 %add17, 7, !dbg !60
  br i1 %exitcond26.not, label %for.inc29, label %for.cond5.preheader, !dbg !34, !llvm.loop !61

for.inc29:                                        ; preds = %for.inc26
  %inc30 = add nuw nsw i64 %t.025, 1, !dbg !63
  call void @llvm.dbg.value(metadata i64 %inc30, metadata !21, metadata !DIExpression()), !dbg !31
  %exitcond27.not = icmp eq i64 %inc30, 3, !dbg !64
  br i1 %exitcond27.not, label %for.end31, label %for.cond1.preheader, !dbg !32, !llvm.loop !65

for.end31:                                        ; preds = %for.inc29
  ret void, !dbg !67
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
!1 = !DIFile(filename: "seidel-2d.c", directory: ".", checksumkind: CSK_MD5, checksum: "dcc87f9c86e9359d91c3fde7c12a9d3c", source: "// Gauss-Seidel sweeps for Poisson's equation: a five-point stencil, in place.\0Avoid seidel_2d(double U[restrict 8][10], double F[restrict 8][10]) {\0A  for (long t = 0; t < 3; t++)\0A    for (long i = 1; i < 7; i++)\0A      for (long j = 1; j < 9; j++)\0A        U[i][j] = 0.25 * (U[i - 1][j] + U[i][j - 1] + U[i][j + 1] + U[i + 1][j] - F[i][j]);\0A}\0A")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 7, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 1}
!8 = !{!"Debian clang version 14.0.6"}
!9 = distinct !DISubprogram(name: "seidel_2d", scope: !1, file: !1, line: 2, type: !10, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !18)
!10 = !DISubroutineType(types: !11)
!11 = !{null, !12, !12}
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, size: 640, elements: !16)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !{!17}
!17 = !DISubrange(count: 10)
!18 = !{!19, !20, !21, !24, !27}
!19 = !DILocalVariable(name: "U", arg: 1, scope: !9, file: !1, line: 2, type: !12)
!20 = !DILocalVariable(name: "F", arg: 2, scope: !9, file: !1, line: 2, type: !12)
!21 = !DILocalVariable(name: "t", scope: !22, file: !1, line: 3, type: !23)
!22 = distinct !DILexicalBlock(scope: !9, file: !1, line: 3, column: 3)
!23 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!24 = !DILocalVariable(name: "i", scope: !25, file: !1, line: 4, type: !23)
!25 = distinct !DILexicalBlock(scope: !26, file: !1, line: 4, column: 5)
!26 = distinct !DILexicalBlock(scope: !22, file: !1, line: 3, column: 3)
!27 = !DILocalVariable(name: "j", scope: !28, file: !1, line: 5, type: !23)
!28 = distinct !DILexicalBlock(scope: !29, file: !1, line: 5, column: 7)
!29 = distinct !DILexicalBlock(scope: !25, file: !1, line: 4, column: 5)
!30 = !DILocation(line: 0, scope: !9)
!31 = !DILocation(line: 0, scope: !22)
!32 = !DILocation(line: 3, column: 3, scope: !22)
!33 = !DILocation(line: 0, scope: !25)
!34 = !DILocation(line: 4, column: 5, scope: !25)
!35 = !DILocation(line: 0, scope: !28)
!36 = !DILocation(line: 6, column: 41, scope: !37)
!37 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 7)
!38 = !{!39, !39, i64 0}
!39 = !{!"double", !40, i64 0}
!40 = !{!"omnipotent char", !41, i64 0}
!41 = !{!"Simple C/C++ TBAA"}
!42 = !DILocation(line: 5, column: 7, scope: !28)
!43 = !DILocation(line: 6, column: 27, scope: !37)
!44 = !DILocation(line: 6, column: 39, scope: !37)
!45 = !DILocation(line: 6, column: 62, scope: !37)
!46 = !DILocation(line: 6, column: 55, scope: !37)
!47 = !DILocation(line: 6, column: 53, scope: !37)
!48 = !DILocation(line: 6, column: 69, scope: !37)
!49 = !DILocation(line: 6, column: 67, scope: !37)
!50 = !DILocation(line: 6, column: 83, scope: !37)
!51 = !DILocation(line: 6, column: 81, scope: !37)
!52 = !DILocation(line: 6, column: 24, scope: !37)
!53 = !DILocation(line: 6, column: 9, scope: !37)
!54 = !DILocation(line: 6, column: 17, scope: !37)
!55 = !DILocation(line: 5, column: 26, scope: !37)
!56 = distinct !{!56, !42, !57, !58, !59}
!57 = !DILocation(line: 6, column: 90, scope: !28)
!58 = !{!"llvm.loop.mustprogress"}
!59 = !{!"llvm.loop.unroll.disable"}
!60 = !DILocation(line: 4, column: 24, scope: !29)
!61 = distinct !{!61, !34, !62, !58, !59}
!62 = !DILocation(line: 6, column: 90, scope: !25)
!63 = !DILocation(line: 3, column: 28, scope: !26)
!64 = !DILocation(line: 3, column: 22, scope: !26)
!65 = distinct !{!65, !32, !66, !58, !59}
!66 = !DILocation(line: 6, column: 90, scope: !22)
!67 = !DILocation(line: 7, column: 1, scope: !9)
