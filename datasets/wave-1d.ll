; ModuleID = '<stdin>'
source_filename = "wave-1d.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @wave_1d(i64 noundef %steps, double* noalias noundef %position, double* noalias noundef %velocity) #0 !dbg !9 {
entry:
  br label %entry.split, !dbg !28

entry.split:                                      ; preds = %entry
  call void @llvm.dbg.value(metadata i64 %steps, metadata !17, metadata !DIExpression()), !dbg !28
  call void @llvm.dbg.value(metadata double* %position, metadata !18, metadata !DIExpression()), !dbg !28
  call void @llvm.dbg.value(metadata double* %velocity, metadata !19, metadata !DIExpression()), !dbg !28
  call void @llvm.dbg.value(metadata i64 0, metadata !20, metadata !DIExpression()), !dbg !29
  %cmp19 = icmp sgt i64 %steps, 0, !dbg !30
  br i1 %cmp19, label %for.cond1.preheader.preheader, label %for.end25, !dbg !31

for.cond1.preheader.preheader:                    ; preds = %entry.split
  %.pre.pre = load double, double* %position, align 8, !dbg !32, !tbaa !34
  %arrayidx5.phi.trans.insert = getelementptr inbounds double, double* %position, i64 1
  br label %for.cond1.preheader, !dbg !31

for.cond1.preheader:                              ; preds = %for.cond1.preheader.preheader, %for.inc23
  %t.020 = phi i64 [ %inc24, %for.inc23 ], [ 0, %for.cond1.preheader.preheader ]
  call void @llvm.dbg.value(metadata i64 %t.020, metadata !20, metadata !DIExpression()), !dbg !29
  call void @llvm.dbg.value(metadata i64 1, metadata !22, metadata !DIExpression()), !dbg !38
  %.pre23 = load double, double* %arrayidx5.phi.trans.insert, align 8, !dbg !39, !tbaa !34
  br label %for.body4, !dbg !40

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %0 = phi double [ %.pre23, %for.cond1.preheader ], [ %2, %for.body4 ], !dbg !39
  %1 = phi double [ %.pre.pre, %for.cond1.preheader ], [ %0, %for.body4 ], !dbg !32
  %i.017 = phi i64 [ 1, %for.cond1.preheader ], [ %add, %for.body4 ]
  call void @llvm.dbg.value(metadata i64 %i.017, metadata !22, metadata !DIExpression()), !dbg !38
  %mul = fmul double %0, 2.000000e+00, !dbg !41
  %sub6 = fsub double %1, %mul, !dbg !42
  %add = add nuw nsw i64 %i.017, 1, !dbg !43
  %arrayidx7 = getelementptr inbounds double, double* %position, i64 %add, !dbg !44
  %2 = load double, double* %arrayidx7, align 8, !dbg !44, !tbaa !34
  %add8 = fadd double %sub6, %2, !dbg !45
  %mul9 = fmul double %add8, 2.500000e-01, !dbg !46
  %arrayidx10 = getelementptr inbounds double, double* %velocity, i64 %i.017, !dbg !47
  %3 = load double, double* %arrayidx10, align 8, !dbg !48, !tbaa !34
  %add11 = fadd double %3, %mul9, !dbg !48
  store double %add11, double* %arrayidx10, align 8, !dbg !48, !tbaa !34
  call void @llvm.dbg.value(metadata i64 %add, metadata !22, metadata !DIExpression()), !dbg !38
  %exitcond.not = icmp eq i64 %add, 11, !dbg !49
  br i1 %exitcond.not, label %for.body16, label %for.body4, !dbg !40, !llvm.loop !50

for.body16:                                       ; preds = %for.body4, %for.body16.for.body16_crit_edge
  %4 = phi double [ %.pre24, %for.body16.for.body16_crit_edge ], [ %.pre23, %for.body4 ], !dbg !54
  %i12.018 = phi i64 [ %inc21, %for.body16.for.body16_crit_edge ], [ 1, %for.body4 ]
  call void @llvm.dbg.value(metadata i64 %i12.018, metadata !26, metadata !DIExpression()), !dbg !56
  %arrayidx17 = getelementptr inbounds double, double* %velocity, i64 %i12.018, !dbg !57
  %5 = load double, double* %arrayidx17, align 8, !dbg !57, !tbaa !34
  %arrayidx18 = getelementptr inbounds double, double* %position, i64 %i12.018, !dbg !58
  %add19 = fadd double %4, %5, !dbg !54
  store double %add19, double* %arrayidx18, align 8, !dbg !54, !tbaa !34
  %inc21 = add nuw nsw i64 %i12.018, 1, !dbg !59
  call void @llvm.dbg.value(metadata i64 %inc21, metadata !26, metadata !DIExpression()), !dbg !56
  %exitcond21.not = icmp eq i64 %inc21, 11, !dbg !60
  br i1 %exitcond21.not, label %for.inc23, label %for.body16.for.body16_crit_edge, !dbg !61, !llvm.loop !62

for.body16.for.body16_crit_edge:                  ; preds = %for.body16
  %arrayidx18.phi.trans.insert = getelementptr inbounds double, double* %position, i64 %inc21
  %.pre24 = load double, double* %arrayidx18.phi.trans.insert, align 8, !dbg !54, !tbaa !34
  br label %for.body16, !dbg !61

for.inc23:                                        ; preds = %for.body16
  %inc24 = add nuw nsw i64 %t.020, 1, !dbg !64
  call void @llvm.dbg.value(metadata i64 %inc24, metadata !20, metadata !DIExpression()), !dbg !29
  %exitcond22.not = icmp eq i64 %inc24, %steps, !dbg !30
  br i1 %exitcond22.not, label %for.end25, label %for.cond1.preheader, !dbg !31, !llvm.loop !65

for.end25:                                        ; preds = %for.inc23, %entry.split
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
!1 = !DIFile(filename: "wave-1d.c", directory: ".", checksumkind: CSK_MD5, checksum: "fbd0cf9356cf0bf27256a90118640c64", source: "// A vibrating string: each step updates the velocities, then the positions.\0Avoid wave_1d(long steps, double position[restrict 12], double velocity[restrict 12]) {\0A  for (long t = 0; t < steps; t++) {\0A    for (long i = 1; i < 11; i++)\0A      velocity[i] += 0.25 * (position[i - 1] - 2 * position[i] + position[i + 1]);\0A    for (long i = 1; i < 11; i++)\0A      position[i] += velocity[i];\0A  }\0A}\0A")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 7, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 1}
!8 = !{!"Debian clang version 14.0.6"}
!9 = distinct !DISubprogram(name: "wave_1d", scope: !1, file: !1, line: 2, type: !10, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !16)
!10 = !DISubroutineType(types: !11)
!11 = !{null, !12, !13, !13}
!12 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!13 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !14)
!14 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !{!17, !18, !19, !20, !22, !26}
!17 = !DILocalVariable(name: "steps", arg: 1, scope: !9, file: !1, line: 2, type: !12)
!18 = !DILocalVariable(name: "position", arg: 2, scope: !9, file: !1, line: 2, type: !13)
!19 = !DILocalVariable(name: "velocity", arg: 3, scope: !9, file: !1, line: 2, type: !13)
!20 = !DILocalVariable(name: "t", scope: !21, file: !1, line: 3, type: !12)
!21 = distinct !DILexicalBlock(scope: !9, file: !1, line: 3, column: 3)
!22 = !DILocalVariable(name: "i", scope: !23, file: !1, line: 4, type: !12)
!23 = distinct !DILexicalBlock(scope: !24, file: !1, line: 4, column: 5)
!24 = distinct !DILexicalBlock(scope: !25, file: !1, line: 3, column: 36)
!25 = distinct !DILexicalBlock(scope: !21, file: !1, line: 3, column: 3)
!26 = !DILocalVariable(name: "i", scope: !27, file: !1, line: 6, type: !12)
!27 = distinct !DILexicalBlock(scope: !24, file: !1, line: 6, column: 5)
!28 = !DILocation(line: 0, scope: !9)
!29 = !DILocation(line: 0, scope: !21)
!30 = !DILocation(line: 3, column: 22, scope: !25)
!31 = !DILocation(line: 3, column: 3, scope: !21)
!32 = !DILocation(line: 5, column: 30, scope: !33)
!33 = distinct !DILexicalBlock(scope: !23, file: !1, line: 4, column: 5)
!34 = !{!35, !35, i64 0}
!35 = !{!"double", !36, i64 0}
!36 = !{!"omnipotent char", !37, i64 0}
!37 = !{!"Simple C/C++ TBAA"}
!38 = !DILocation(line: 0, scope: !23)
!39 = !DILocation(line: 5, column: 52, scope: !33)
!40 = !DILocation(line: 4, column: 5, scope: !23)
!41 = !DILocation(line: 5, column: 50, scope: !33)
!42 = !DILocation(line: 5, column: 46, scope: !33)
!43 = !DILocation(line: 5, column: 77, scope: !33)
!44 = !DILocation(line: 5, column: 66, scope: !33)
!45 = !DILocation(line: 5, column: 64, scope: !33)
!46 = !DILocation(line: 5, column: 27, scope: !33)
!47 = !DILocation(line: 5, column: 7, scope: !33)
!48 = !DILocation(line: 5, column: 19, scope: !33)
!49 = !DILocation(line: 4, column: 24, scope: !33)
!50 = distinct !{!50, !40, !51, !52, !53}
!51 = !DILocation(line: 5, column: 81, scope: !23)
!52 = !{!"llvm.loop.mustprogress"}
!53 = !{!"llvm.loop.unroll.disable"}
!54 = !DILocation(line: 7, column: 19, scope: !55)
!55 = distinct !DILexicalBlock(scope: !27, file: !1, line: 6, column: 5)
!56 = !DILocation(line: 0, scope: !27)
!57 = !DILocation(line: 7, column: 22, scope: !55)
!58 = !DILocation(line: 7, column: 7, scope: !55)
!59 = !DILocation(line: 6, column: 31, scope: !55)
!60 = !DILocation(line: 6, column: 24, scope: !55)
!61 = !DILocation(line: 6, column: 5, scope: !27)
!62 = distinct !{!62, !61, !63, !52, !53}
!63 = !DILocation(line: 7, column: 32, scope: !27)
!64 = !DILocation(line: 3, column: 32, scope: !25)
!65 = distinct !{!65, !31, !66, !52, !53}
!66 = !DILocation(line: 8, column: 3, scope: !21)
!67 = !DILocation(line: 9, column: 1, scope: !9)
