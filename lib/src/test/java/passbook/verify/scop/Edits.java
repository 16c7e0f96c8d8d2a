package passbook.verify.scop;

import java.nio.file.Path;
import passbook.frontend.llvm.LlvmReader;
import passbook.isl.IslMap;
import passbook.scop.Granularity;
import passbook.scop.Scop;
import passbook.scop.Statement;
import passbook.scop.detect.Scops;
import passbook.source.SourceText;

/** Makes and changes the SCoPs of these tests. */
final class Edits {
  private Edits() {}

  static Scop model(String text) {
    return Scops.detect(LlvmReader.read(new SourceText("f.ll", text)), Granularity.BB)
        .scops()
        .get(0);
  }

  static Scop dataset(String name) {
    return model(SourceText.read(Path.of("../datasets", name + ".ll")).text());
  }

  /** Redirects a statement's first access to an array. */
  static Scop redirect(Scop scop, String name, String from, String relation) {
    Statement statement = scop.statement(name).orElseThrow();
    IslMap target = IslMap.parse(relation);
    int position =
        statement.accesses().stream().map(access -> access.array().name()).toList().indexOf(from);
    return scop.withStatement(
        statement.withRedirected(position, scop.array(target.rangeName()).orElseThrow(), target));
  }

  /** A function whose one loop runs some instructions for each {@code %i} below {@code %n}. */
  static String loop(String arguments, String body) {
    return """
        declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
        declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
        define void @f(i64 %n, ARGUMENTS) {
        entry:
          br label %head
        head:
          %i = phi i64 [0, %entry], [%next, %latch]
          %more = icmp slt i64 %i, %n
          br i1 %more, label %body, label %exit
        body:
          %a = getelementptr inbounds double, ptr %A, i64 %i
          %b = getelementptr inbounds double, ptr %B, i64 %i
          BODY
          br label %latch
        latch:
          %next = add nsw i64 %i, 1
          br label %head
        exit:
          ret void
        }
        """
        .replace("ARGUMENTS", arguments)
        .replace("BODY", body);
  }
}
