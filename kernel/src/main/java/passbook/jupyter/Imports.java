package passbook.jupyter;

import java.util.List;
import passbook.source.Internal;

/** What every cell has imported. */
@Internal
public final class Imports {
  public static final List<String> ALL =
      List.of(
          "static passbook.experiment.Variant.COLOURING",
          "static passbook.graph.Opcode.*",
          "static passbook.notebook.Passbook.*",
          "static passbook.opt.CasMode.NARROW",
          "static passbook.opt.CasMode.UNFENCED",
          "static passbook.opt.Feature.*",
          "static passbook.schedule.MemoryMode.*",
          "static passbook.schedule.Strategy.*",
          "java.io.*",
          "java.math.*",
          "java.nio.file.*",
          "java.util.*",
          "java.util.concurrent.atomic.*",
          "java.util.function.*",
          "java.util.stream.*",
          "passbook.alloc.*",
          "passbook.alloc.colouring.*",
          "passbook.alloc.homes.*",
          "passbook.alloc.intervals.*",
          "passbook.alloc.resolve.*",
          "passbook.cfg.*",
          "passbook.course.*",
          "passbook.dataflow.DataFlow",
          "passbook.dataflow.Facts",
          "passbook.experiment.*",
          "passbook.fault.*",
          "passbook.frontend.bril.*",
          "passbook.frontend.llvm.*",
          "passbook.graph.*",
          "passbook.graph.analysis.*",
          "passbook.graph.build.*",
          "passbook.graph.rewrite.*",
          "passbook.ir.*",
          "passbook.isl.*",
          "passbook.lir.*",
          "passbook.loop.*",
          "passbook.experiment.code.JavaCode",
          "passbook.experiment.code.Race",
          "passbook.notebook.Passbook",
          "passbook.opt.*",
          "passbook.option.*",
          "passbook.run.*",
          "passbook.schedule.*",
          "passbook.scop.*",
          "passbook.scop.detect.Detection",
          "passbook.scop.detect.Rejection",
          "passbook.scop.detect.Scops",
          "passbook.scop.order.*",
          "passbook.source.*",
          "passbook.verify.*",
          "passbook.verify.registers.*",
          "passbook.verify.scop.*",
          "passbook.view.Drawable",
          "passbook.view.Explorer",
          "passbook.view.Picture",
          "passbook.view.Sketch",
          "passbook.view.Stepper",
          "passbook.zone.*",
          "passbook.zone.decision.*",
          "passbook.zone.model.*");

  private Imports() {}
}
