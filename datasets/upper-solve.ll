; ModuleID = '<stdin>'
source_filename = "upper-solve.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @upper_solve(double* noalias noundef %x, [10 x double]* noalias noundef %U, double* noalias noundef %b) #0 !dbg !9 {
entry:
  br label %entry.split, !dbg !32

entry.split:                                      ; preds = %entry
  call void @llvm.dbg.value(metadata double* %x, metadata !21, metadata !DIExpression()), !dbg !32
  call void @llvm.dbg.value(metadata [10 x double]* %U, metadata !22, metadata !DIExpression()), !dbg !32
  call void @llvm.dbg.value(metadata double* %b, metadata !23, metadata !DIExpression()), !dbg !32
  call void @llvm.dbg.value(metadata i64 9, metadata !24, metadata !DIExpression()), !dbg !33
  br label %for.body, !dbg !34

for.body:                                         ; preds = %entry.split, %for.end
  %i.021 = phi i64 [ 9, %entry.split ], [ %dec, %for.end ]
  call void @llvm.dbg.value(metadata i64 %i.021, metadata !24, metadata !DIExpression()), !dbg !33
  %arrayidx = getelementptr inbounds double, double* %b, i64 %i.021, !dbg !35
  %0 = load double, double* %arrayidx, align 8, !dbg !35, !tbaa !36
  call void @llvm.dbg.value(metadata double %0, metadata !27, metadata !DIExpression()), !dbg !40
  call void @llvm.dbg.value(metadata i64 %i.021, metadata !30, metadata !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value)), !dbg !41
  call void @llvm.dbg.value(metadata i64 %i.021, metadata !30, metadata !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value)), !dbg !41
  %cmp218 = icmp ult i64 %i.021, 9, !dbg !42
  br i1 %cmp218, label %for.body4, label %for.end, !dbg !44

for.body4:                                        ; preds = %for.body, %for.body4
  %j.020.in = phi i64 [ %j.020, %for.body4 ], [ %i.021, %for.body ]
  %rest.019 = phi double [ %sub, %for.body4 ], [ %0, %for.body ]
  %j.020 = add nuw nsw i64 %j.020.in, 1, !dbg !41
  call void @llvm.dbg.value(metadata double %rest.019, metadata !27, metadata !DIExpression()), !dbg !40
  %arrayidx6 = getelementptr inbounds [10 x double], [10 x double]* %U, i64 %i.021, i64 %j.020, !dbg !45
  %1 = load double, double* %arrayidx6, align 8, !dbg !45, !tbaa !36
  %arrayidx7 = getelementptr inbounds double, double* %x, i64 %j.020, !dbg !46
  %2 = load double, double* %arrayidx7, align 8, !dbg !46, !tbaa !36
  %mul = fmul double %1, %2, !dbg !47
  %sub = fsub double %rest.019, %mul, !dbg !48
  call void @llvm.dbg.value(metadata double %sub, metadata !27, metadata !DIExpression()), !dbg !40
  call void @llvm.dbg.value(metadata i64 %j.020, metadata !30, metadata !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value)), !dbg !41
  call void @llvm.dbg.value(metadata i64 %j.020, metadata !30, metadata !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value)), !dbg !41
  %exitcond.not = icmp eq i64 %j.020, 9, !dbg !42
  br i1 %exitcond.not, label %for.end, label %for.body4, !dbg !44, !llvm.loop !49

for.end:                                          ; preds = %for.body4, %for.body
  %rest.0.lcssa = phi double [ %0, %for.body ], [ %sub, %for.body4 ], !dbg !40
  %arrayidx9 = getelementptr inbounds [10 x double], [10 x double]* %U, i64 %i.021, i64 %i.021, !dbg !53
  %3 = load double, double* %arrayidx9, align 8, !dbg !53, !tbaa !36
  %div = fdiv double %rest.0.lcssa, %3, !dbg !54
  %arrayidx10 = getelementptr inbounds double, double* %x, i64 %i.021, !dbg !55
  store double %div, double* %arrayidx10, align 8, !dbg !56, !tbaa !36
  %dec = add nsw i64 %i.021, -1, !dbg !57
  call void @llvm.dbg.value(metadata i64 %dec, metadata !24, metadata !DIExpression()), !dbg !33
  %cmp.not = icmp eq i64 %i.021, 0, !dbg !58
  br i1 %cmp.not, label %for.end12, label %for.body, !dbg !34, !llvm.loop !59

for.end12:                                        ; preds = %for.end
  ret void, !dbg !61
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
!1 = !DIFile(filename: "upper-solve.c", directory: ".", checksumkind: CSK_MD5, checksum: "73b597f0f9cc9b14e61953ff8bd1ec53", source: "// Solves U * x = b by back substitution, with U upper triangular.\0Avoid upper_solve(double x[restrict 10], double U[restrict 10][10], double b[restrict 10]) {\0A  for (long i = 9; i >= 0; i--) {\0A    double rest = b[i];\0A    for (long j = i + 1; j < 10; j++)\0A      rest -= U[i][j] * x[j];\0A    x[i] = rest / U[i][i];\0A  }\0A}\0A")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 7, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 1}
!8 = !{!"Debian clang version 14.0.6"}
!9 = distinct !DISubprogram(name: "upper_solve", scope: !1, file: !1, line: 2, type: !10, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !20)
!10 = !DISubroutineType(types: !11)
!11 = !{null, !12, !15, !12}
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !16)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!17 = !DICompositeType(tag: DW_TAG_array_type, baseType: !14, size: 640, elements: !18)
!18 = !{!19}
!19 = !DISubrange(count: 10)
!20 = !{!21, !22, !23, !24, !27, !30}
!21 = !DILocalVariable(name: "x", arg: 1, scope: !9, file: !1, line: 2, type: !12)
!22 = !DILocalVariable(name: "U", arg: 2, scope: !9, file: !1, line: 2, type: !15)
!23 = !DILocalVariable(name: "b", arg: 3, scope: !9, file: !1, line: 2, type: !12)
!24 = !DILocalVariable(name: "i", scope: !25, file: !1, line: 3, type: !26)
!25 = distinct !DILexicalBlock(scope: !9, file: !1, line: 3, column: 3)
!26 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!27 = !DILocalVariable(name: "rest", scope: !28, file: !1, line: 4, type: !14)
!28 = distinct !DILexicalBlock(scope: !29, file: !1, line: 3, column: 33)
!29 = distinct !DILexicalBlock(scope: !25, file: !1, line: 3, column: 3)
!30 = !DILocalVariable(name: "j", scope: !31, file: !1, line: 5, type: !26)
!31 = distinct !DILexicalBlock(scope: !28, file: !1, line: 5, column: 5)
!32 = !DILocation(line: 0, scope: !9)
!33 = !DILocation(line: 0, scope: !25)
!34 = !DILocation(line: 3, column: 3, scope: !25)
!35 = !DILocation(line: 4, column: 19, scope: !28)
!36 = !{!37, !37, i64 0}
!37 = !{!"double", !38, i64 0}
!38 = !{!"omnipotent char", !39, i64 0}
!39 = !{!"Simple C/C++ TBAA"}
!40 = !DILocation(line: 0, scope: !28)
!41 = !DILocation(line: 0, scope: !31)
!42 = !DILocation(line: 5, column: 28, scope: !43)
!43 = distinct !DILexicalBlock(scope: !31, file: !1, line: 5, column: 5)
!44 = !DILocation(line: 5, column: 5, scope: !31)
!45 = !DILocation(line: 6, column: 15, scope: !43)
!46 = !DILocation(line: 6, column: 25, scope: !43)
!47 = !DILocation(line: 6, column: 23, scope: !43)
!48 = !DILocation(line: 6, column: 12, scope: !43)
!49 = distinct !{!49, !44, !50, !51, !52}
!50 = !DILocation(line: 6, column: 28, scope: !31)
!51 = !{!"llvm.loop.mustprogress"}
!52 = !{!"llvm.loop.unroll.disable"}
!53 = !DILocation(line: 7, column: 19, scope: !28)
!54 = !DILocation(line: 7, column: 17, scope: !28)
!55 = !DILocation(line: 7, column: 5, scope: !28)
!56 = !DILocation(line: 7, column: 10, scope: !28)
!57 = !DILocation(line: 3, column: 29, scope: !29)
!58 = !DILocation(line: 3, column: 22, scope: !29)
!59 = distinct !{!59, !34, !60, !51, !52}
!60 = !DILocation(line: 8, column: 3, scope: !25)
!61 = !DILocation(line: 9, column: 1, scope: !9)
