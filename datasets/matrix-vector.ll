; ModuleID = '<stdin>'
source_filename = "matrix-vector.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @matrix_vector(i64 noundef %m, i64 noundef %n, double* noalias noundef %y, [64 x double]* noalias noundef %A, double* noalias noundef %x) #0 !dbg !9 {
entry:
  br label %entry.split, !dbg !32

entry.split:                                      ; preds = %entry
  call void @llvm.dbg.value(metadata i64 %m, metadata !22, metadata !DIExpression()), !dbg !32
  call void @llvm.dbg.value(metadata i64 %n, metadata !23, metadata !DIExpression()), !dbg !32
  call void @llvm.dbg.value(metadata double* %y, metadata !24, metadata !DIExpression()), !dbg !32
  call void @llvm.dbg.value(metadata [64 x double]* %A, metadata !25, metadata !DIExpression()), !dbg !32
  call void @llvm.dbg.value(metadata double* %x, metadata !26, metadata !DIExpression()), !dbg !32
  call void @llvm.dbg.value(metadata i64 0, metadata !27, metadata !DIExpression()), !dbg !33
  %cmp11 = icmp sgt i64 %m, 0, !dbg !34
  br i1 %cmp11, label %for.cond1.preheader.lr.ph, label %for.end10, !dbg !35

for.cond1.preheader.lr.ph:                        ; preds = %entry.split
  %cmp29 = icmp sgt i64 %n, 0
  br label %for.cond1.preheader, !dbg !35

for.cond1.preheader:                              ; preds = %for.cond1.preheader.lr.ph, %for.inc8
  %i.012 = phi i64 [ 0, %for.cond1.preheader.lr.ph ], [ %inc9, %for.inc8 ]
  call void @llvm.dbg.value(metadata i64 %i.012, metadata !27, metadata !DIExpression()), !dbg !33
  call void @llvm.dbg.value(metadata i64 0, metadata !29, metadata !DIExpression()), !dbg !36
  br i1 %cmp29, label %for.body4.lr.ph, label %for.inc8, !dbg !37

for.body4.lr.ph:                                  ; preds = %for.cond1.preheader
  %arrayidx7 = getelementptr inbounds double, double* %y, i64 %i.012
  %arrayidx7.promoted = load double, double* %arrayidx7, align 8, !tbaa !38
  br label %for.body4, !dbg !37

for.body4:                                        ; preds = %for.body4.lr.ph, %for.body4
  %add14 = phi double [ %arrayidx7.promoted, %for.body4.lr.ph ], [ %add, %for.body4 ], !dbg !36
  %j.010 = phi i64 [ 0, %for.body4.lr.ph ], [ %inc, %for.body4 ]
  call void @llvm.dbg.value(metadata i64 %j.010, metadata !29, metadata !DIExpression()), !dbg !36
  %arrayidx5 = getelementptr inbounds [64 x double], [64 x double]* %A, i64 %i.012, i64 %j.010, !dbg !42
  %0 = load double, double* %arrayidx5, align 8, !dbg !42, !tbaa !38
  %arrayidx6 = getelementptr inbounds double, double* %x, i64 %j.010, !dbg !44
  %1 = load double, double* %arrayidx6, align 8, !dbg !44, !tbaa !38
  %mul = fmul double %0, %1, !dbg !45
  %add = fadd double %add14, %mul, !dbg !46
  %inc = add nuw nsw i64 %j.010, 1, !dbg !47
  call void @llvm.dbg.value(metadata i64 %inc, metadata !29, metadata !DIExpression()), !dbg !36
  %exitcond.not = icmp eq i64 %inc, %n, !dbg !48
  br i1 %exitcond.not, label %for.cond1.for.inc8_crit_edge, label %for.body4, !dbg !37, !llvm.loop !49

for.cond1.for.inc8_crit_edge:                     ; preds = %for.body4
  store double %add, double* %arrayidx7, align 8, !dbg !46, !tbaa !38
  br label %for.inc8, !dbg !37

for.inc8:                                         ; preds = %for.cond1.for.inc8_crit_edge, %for.cond1.preheader
  %inc9 = add nuw nsw i64 %i.012, 1, !dbg !53
  call void @llvm.dbg.value(metadata i64 %inc9, metadata !27, metadata !DIExpression()), !dbg !33
  %exitcond15.not = icmp eq i64 %inc9, %m, !dbg !34
  br i1 %exitcond15.not, label %for.end10, label %for.cond1.preheader, !dbg !35, !llvm.loop !54

for.end10:                                        ; preds = %for.inc8, %entry.split
  ret void, !dbg !56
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
!1 = !DIFile(filename: "matrix-vector.c", directory: ".", checksumkind: CSK_MD5, checksum: "20aacbb9300387d85cad5f1cc271cf53", source: "// y += A * x for the top left m by n corner of A.\0Avoid matrix_vector(long m, long n, double y[restrict 64], double A[restrict 64][64],\0A                   double x[restrict 64]) {\0A  for (long i = 0; i < m; i++)\0A    for (long j = 0; j < n; j++)\0A      y[i] += A[i][j] * x[j];\0A}\0A")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 7, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 1}
!8 = !{!"Debian clang version 14.0.6"}
!9 = distinct !DISubprogram(name: "matrix_vector", scope: !1, file: !1, line: 2, type: !10, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !21)
!10 = !DISubroutineType(types: !11)
!11 = !{null, !12, !12, !13, !16, !13}
!12 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!13 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !14)
!14 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !17)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, size: 4096, elements: !19)
!19 = !{!20}
!20 = !DISubrange(count: 64)
!21 = !{!22, !23, !24, !25, !26, !27, !29}
!22 = !DILocalVariable(name: "m", arg: 1, scope: !9, file: !1, line: 2, type: !12)
!23 = !DILocalVariable(name: "n", arg: 2, scope: !9, file: !1, line: 2, type: !12)
!24 = !DILocalVariable(name: "y", arg: 3, scope: !9, file: !1, line: 2, type: !13)
!25 = !DILocalVariable(name: "A", arg: 4, scope: !9, file: !1, line: 2, type: !16)
!26 = !DILocalVariable(name: "x", arg: 5, scope: !9, file: !1, line: 3, type: !13)
!27 = !DILocalVariable(name: "i", scope: !28, file: !1, line: 4, type: !12)
!28 = distinct !DILexicalBlock(scope: !9, file: !1, line: 4, column: 3)
!29 = !DILocalVariable(name: "j", scope: !30, file: !1, line: 5, type: !12)
!30 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 5)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 4, column: 3)
!32 = !DILocation(line: 0, scope: !9)
!33 = !DILocation(line: 0, scope: !28)
!34 = !DILocation(line: 4, column: 22, scope: !31)
!35 = !DILocation(line: 4, column: 3, scope: !28)
!36 = !DILocation(line: 0, scope: !30)
!37 = !DILocation(line: 5, column: 5, scope: !30)
!38 = !{!39, !39, i64 0}
!39 = !{!"double", !40, i64 0}
!40 = !{!"omnipotent char", !41, i64 0}
!41 = !{!"Simple C/C++ TBAA"}
!42 = !DILocation(line: 6, column: 15, scope: !43)
!43 = distinct !DILexicalBlock(scope: !30, file: !1, line: 5, column: 5)
!44 = !DILocation(line: 6, column: 25, scope: !43)
!45 = !DILocation(line: 6, column: 23, scope: !43)
!46 = !DILocation(line: 6, column: 12, scope: !43)
!47 = !DILocation(line: 5, column: 30, scope: !43)
!48 = !DILocation(line: 5, column: 24, scope: !43)
!49 = distinct !{!49, !37, !50, !51, !52}
!50 = !DILocation(line: 6, column: 28, scope: !30)
!51 = !{!"llvm.loop.mustprogress"}
!52 = !{!"llvm.loop.unroll.disable"}
!53 = !DILocation(line: 4, column: 28, scope: !31)
!54 = distinct !{!54, !35, !55, !51, !52}
!55 = !DILocation(line: 6, column: 28, scope: !28)
!56 = !DILocation(line: 7, column: 1, scope: !9)
