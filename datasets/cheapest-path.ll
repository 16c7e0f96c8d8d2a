; ModuleID = '<stdin>'
source_filename = "cheapest-path.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: nounwind uwtable
define dso_local void @cheapest_path([12 x i32]* noalias noundef %best, [12 x i32]* noalias noundef %cost) #0 !dbg !9 {
entry:
  br label %entry.split, !dbg !33

entry.split:                                      ; preds = %entry
  call void @llvm.dbg.value(metadata [12 x i32]* %best, metadata !19, metadata !DIExpression()), !dbg !33
  call void @llvm.dbg.value(metadata [12 x i32]* %cost, metadata !20, metadata !DIExpression()), !dbg !33
  call void @llvm.dbg.value(metadata i64 1, metadata !21, metadata !DIExpression()), !dbg !34
  %arrayidx12.phi.trans.insert.phi.trans.insert = getelementptr inbounds [12 x i32], [12 x i32]* %best, i64 0, i64 0
  %.pre29.pre = load i32, i32* %arrayidx12.phi.trans.insert.phi.trans.insert, align 4, !dbg !35, !tbaa !36
  br label %for.cond1.preheader, !dbg !40

for.cond1.preheader:                              ; preds = %entry.split, %for.inc23
  %.pre29 = phi i32 [ %.pre29.pre, %entry.split ], [ %.pre, %for.inc23 ], !dbg !35
  %i.027 = phi i64 [ 1, %entry.split ], [ %inc24, %for.inc23 ]
  call void @llvm.dbg.value(metadata i64 %i.027, metadata !21, metadata !DIExpression()), !dbg !34
  call void @llvm.dbg.value(metadata i64 1, metadata !24, metadata !DIExpression()), !dbg !41
  %sub = add nsw i64 %i.027, -1
  %arrayidx8.phi.trans.insert = getelementptr inbounds [12 x i32], [12 x i32]* %best, i64 %i.027, i64 0
  %.pre = load i32, i32* %arrayidx8.phi.trans.insert, align 4, !dbg !42, !tbaa !36
  br label %for.body4, !dbg !43

for.body4:                                        ; preds = %for.cond1.preheader, %for.body4
  %0 = phi i32 [ %.pre29, %for.cond1.preheader ], [ %2, %for.body4 ], !dbg !35
  %1 = phi i32 [ %.pre, %for.cond1.preheader ], [ %add, %for.body4 ], !dbg !42
  %j.026 = phi i64 [ 1, %for.cond1.preheader ], [ %inc, %for.body4 ]
  call void @llvm.dbg.value(metadata i64 %j.026, metadata !24, metadata !DIExpression()), !dbg !41
  %arrayidx5 = getelementptr inbounds [12 x i32], [12 x i32]* %best, i64 %sub, i64 %j.026, !dbg !44
  %2 = load i32, i32* %arrayidx5, align 4, !dbg !44, !tbaa !36
  call void @llvm.dbg.value(metadata i32 %2, metadata !27, metadata !DIExpression()), !dbg !45
  call void @llvm.dbg.value(metadata i32 %1, metadata !30, metadata !DIExpression()), !dbg !45
  call void @llvm.dbg.value(metadata i32 %0, metadata !31, metadata !DIExpression()), !dbg !45
  %cmp13 = icmp slt i32 %2, %1, !dbg !46
  %. = select i1 %cmp13, i32 %2, i32 %1, !dbg !47
  call void @llvm.dbg.value(metadata i32 %., metadata !32, metadata !DIExpression()), !dbg !45
  %arrayidx15 = getelementptr inbounds [12 x i32], [12 x i32]* %cost, i64 %i.027, i64 %j.026, !dbg !48
  %3 = load i32, i32* %arrayidx15, align 4, !dbg !48, !tbaa !36
  %cmp16 = icmp slt i32 %0, %., !dbg !49
  %cond20 = select i1 %cmp16, i32 %0, i32 %., !dbg !50
  %add = add nsw i32 %3, %cond20, !dbg !51
  %arrayidx22 = getelementptr inbounds [12 x i32], [12 x i32]* %best, i64 %i.027, i64 %j.026, !dbg !52
  store i32 %add, i32* %arrayidx22, align 4, !dbg !53, !tbaa !36
  %inc = add nuw nsw i64 %j.026, 1, !dbg !54
  call void @llvm.dbg.value(metadata i64 %inc, metadata !24, metadata !DIExpression()), !dbg !41
  %exitcond.not = icmp eq i64 %inc, 12, !dbg !55
  br i1 %exitcond.not, label %for.inc23, label %for.body4, !dbg !43, !llvm.loop !56

for.inc23:                                        ; preds = %for.body4
  %inc24 = add nuw nsw i64 %i.027, 1, !dbg !60
  call void @llvm.dbg.value(metadata i64 %inc24, metadata !21, metadata !DIExpression()), !dbg !34
  %exitcond28.not = icmp eq i64 %inc24, 9, !dbg !61
  br i1 %exitcond28.not, label %for.end25, label %for.cond1.preheader, !dbg !40, !llvm.loop !62

for.end25:                                        ; preds = %for.inc23
  ret void, !dbg !64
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
!1 = !DIFile(filename: "cheapest-path.c", directory: ".", checksumkind: CSK_MD5, checksum: "6a140462f2e01d59cd1b16b36ba70b58", source: "// The cheapest way across a grid by steps down, right or both. Row and column 0 are given.\0Avoid cheapest_path(int best[restrict 9][12], int cost[restrict 9][12]) {\0A  for (long i = 1; i < 9; i++)\0A    for (long j = 1; j < 12; j++) {\0A      int above = best[i - 1][j], left = best[i][j - 1], corner = best[i - 1][j - 1];\0A      int straight = above < left ? above : left;\0A      best[i][j] = cost[i][j] + (corner < straight ? corner : straight);\0A    }\0A}\0A")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 7, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 1}
!8 = !{!"Debian clang version 14.0.6"}
!9 = distinct !DISubprogram(name: "cheapest_path", scope: !1, file: !1, line: 2, type: !10, scopeLine: 2, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !18)
!10 = !DISubroutineType(types: !11)
!11 = !{null, !12, !12}
!12 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !13)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, size: 384, elements: !16)
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !{!17}
!17 = !DISubrange(count: 12)
!18 = !{!19, !20, !21, !24, !27, !30, !31, !32}
!19 = !DILocalVariable(name: "best", arg: 1, scope: !9, file: !1, line: 2, type: !12)
!20 = !DILocalVariable(name: "cost", arg: 2, scope: !9, file: !1, line: 2, type: !12)
!21 = !DILocalVariable(name: "i", scope: !22, file: !1, line: 3, type: !23)
!22 = distinct !DILexicalBlock(scope: !9, file: !1, line: 3, column: 3)
!23 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!24 = !DILocalVariable(name: "j", scope: !25, file: !1, line: 4, type: !23)
!25 = distinct !DILexicalBlock(scope: !26, file: !1, line: 4, column: 5)
!26 = distinct !DILexicalBlock(scope: !22, file: !1, line: 3, column: 3)
!27 = !DILocalVariable(name: "above", scope: !28, file: !1, line: 5, type: !15)
!28 = distinct !DILexicalBlock(scope: !29, file: !1, line: 4, column: 35)
!29 = distinct !DILexicalBlock(scope: !25, file: !1, line: 4, column: 5)
!30 = !DILocalVariable(name: "left", scope: !28, file: !1, line: 5, type: !15)
!31 = !DILocalVariable(name: "corner", scope: !28, file: !1, line: 5, type: !15)
!32 = !DILocalVariable(name: "straight", scope: !28, file: !1, line: 6, type: !15)
!33 = !DILocation(line: 0, scope: !9)
!34 = !DILocation(line: 0, scope: !22)
!35 = !DILocation(line: 5, column: 67, scope: !28)
!36 = !{!37, !37, i64 0}
!37 = !{!"int", !38, i64 0}
!38 = !{!"omnipotent char", !39, i64 0}
!39 = !{!"Simple C/C++ TBAA"}
!40 = !DILocation(line: 3, column: 3, scope: !22)
!41 = !DILocation(line: 0, scope: !25)
!42 = !DILocation(line: 5, column: 42, scope: !28)
!43 = !DILocation(line: 4, column: 5, scope: !25)
!44 = !DILocation(line: 5, column: 19, scope: !28)
!45 = !DILocation(line: 0, scope: !28)
!46 = !DILocation(line: 6, column: 28, scope: !28)
!47 = !DILocation(line: 6, column: 22, scope: !28)
!48 = !DILocation(line: 7, column: 20, scope: !28)
!49 = !DILocation(line: 7, column: 41, scope: !28)
!50 = !DILocation(line: 7, column: 34, scope: !28)
!51 = !DILocation(line: 7, column: 31, scope: !28)
!52 = !DILocation(line: 7, column: 7, scope: !28)
!53 = !DILocation(line: 7, column: 18, scope: !28)
!54 = !DILocation(line: 4, column: 31, scope: !29)
!55 = !DILocation(line: 4, column: 24, scope: !29)
!56 = distinct !{!56, !43, !57, !58, !59}
!57 = !DILocation(line: 8, column: 5, scope: !25)
!58 = !{!"llvm.loop.mustprogress"}
!59 = !{!"llvm.loop.unroll.disable"}
!60 = !DILocation(line: 3, column: 28, scope: !26)
!61 = !DILocation(line: 3, column: 22, scope: !26)
!62 = distinct !{!62, !40, !63, !58, !59}
!63 = !DILocation(line: 8, column: 5, scope: !22)
!64 = !DILocation(line: 9, column: 1, scope: !9)
