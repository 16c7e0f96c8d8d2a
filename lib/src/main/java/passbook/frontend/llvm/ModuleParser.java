package passbook.frontend.llvm;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.frontend.llvm.FunctionParser.Parameter;
import passbook.frontend.llvm.Token.Sort;
import passbook.ir.IrAttributes;
import passbook.ir.IrFunction;
import passbook.ir.IrGlobal;
import passbook.ir.IrLayout;
import passbook.ir.IrModule;
import passbook.ir.IrType;
import passbook.source.Interruption;
import passbook.source.SourceText;

/**
 * Reads a file in three rounds, since anything may be named before it is defined: an outline with
 * the types and attribute groups, then the headers of globals, then bodies and initial values.
 */
final class ModuleParser {
  private static final Set<String> IGNORED =
      Set.of("source_filename", "target", "module", "deplibs", "uselistorder", "uselistorder_bb");
  private static final Set<String> GLOBAL_SORTS = Set.of("global", "constant", "alias", "ifunc");

  /** LLVM knows that these only compute, whatever their declaration says. */
  private static final Pattern PURE_INTRINSIC =
      Pattern.compile(
          "llvm\\.(abs|[su](min|max)|(min|max)num|fabs|sqrt|fma|fmuladd|sin|cos|pow|powi|exp|exp2|log|log2|log10|floor|ceil|trunc|round|copysign|ctpop|ctlz|cttz|bswap)\\..*");

  private final String fileName;
  private final Tokens tokens;
  private final TypeParser types;
  private final AttributeParser attributes;
  private final ValueParser values;
  private final DebugMetadata debugInfo;
  private final Map<String, IrGlobal> globals = new LinkedHashMap<>();

  private final List<IrFunction> functions = new ArrayList<>();
  private final Deque<Runnable> laterRounds = new ArrayDeque<>();
  private IrLayout layout = IrLayout.DEFAULT;

  /** The C is given if the IR was compiled from it just now. */
  ModuleParser(SourceText source, @Nullable SourceText compiled) {
    fileName = source.name();
    tokens = new Tokens(source);
    types = new TypeParser(tokens);
    attributes = new AttributeParser(tokens);
    values = new ValueParser(tokens, types, globals);
    debugInfo = new DebugMetadata(tokens, compiled);
  }

  Tokens tokens() {
    return tokens;
  }

  TypeParser types() {
    return types;
  }

  AttributeParser attributes() {
    return attributes;
  }

  ValueParser values() {
    return values;
  }

  DebugMetadata debugInfo() {
    return debugInfo;
  }

  IrModule parse() {
    while (!tokens.at(Sort.END)) {
      outlineEntity();
    }
    while (!laterRounds.isEmpty()) {
      Interruption.poll();
      laterRounds.remove().run();
    }
    return new IrModule(fileName, functions);
  }

  /** From LLVM 19 on, a call declares an intrinsic. */
  void declareIfIntrinsic(Token callee, IrType.Signature signature) {
    if (callee.is(Sort.GLOBAL)
        && callee.text().startsWith("llvm.")
        && !globals.containsKey(callee.text())) {
      declare(callee, signature, IrAttributes.NONE);
    }
  }

  /** Comes back to the present place in the next round. */
  private void later(Runnable step) {
    int position = tokens.position();
    laterRounds.add(
        () -> {
          tokens.seek(position);
          step.run();
        });
  }

  private void outlineEntity() {
    Token first = tokens.peek();
    if (tokens.accept("attributes")) {
      attributes.defineGroup();
    } else if (tokens.accept("define") || tokens.accept("declare")) {
      later(() -> functionHeader(first.is("define")));
      outlineFunction(first.is("define"));
    } else if (first.is(Sort.LOCAL) && tokens.peek(2).is("type")) {
      tokens.next();
      tokens.expect("=");
      tokens.next();
      types.define(first);
      later(() -> types.check(first));
      tokens.skipRestOfLine();
    } else if (first.is(Sort.GLOBAL)) {
      later(this::variableHeader);
      tokens.next();
      tokens.skipRestOfLine();
    } else if (first.is("target") && tokens.peek(1).is("datalayout")) {
      dataLayout();
    } else if (first.is(Sort.METADATA)) {
      debugInfo.define(tokens.next());
      tokens.skipRestOfLine();
    } else if (first.isOneOf(IGNORED) || first.is("^") || first.text().startsWith("$")) {
      tokens.next();
      tokens.skipRestOfLine();
    } else {
      throw tokens.unexpected("LLVM IR: a function, a global, a type or metadata");
    }
  }

  private void outlineFunction(boolean hasBody) {
    while (!tokens.at(Sort.GLOBAL) && !tokens.at(Sort.END) && !tokens.at("define")) {
      tokens.skip();
    }
    tokens.expect(Sort.GLOBAL, "the name of a function, such as @f");
    if (hasBody) {
      skipToBody();
      tokens.skip();
    } else {
      tokens.skipRestOfLine();
    }
  }

  private void skipToBody() {
    while (!tokens.at("{")) {
      if (tokens.at(Sort.END) || tokens.at(Sort.LABEL) || tokens.at("define")) {
        throw tokens.expected("'{'");
      }
      tokens.skip();
    }
  }

  private void dataLayout() {
    tokens.expect("target");
    tokens.expect("datalayout");
    tokens.expect("=");
    Token description = tokens.expect(Sort.STRING, "a data layout in quotes");
    try {
      layout = new IrLayout(description.text());
    } catch (IllegalArgumentException malformed) {
      throw tokens.error(description, String.valueOf(malformed.getMessage()));
    }
  }

  private void variableHeader() {
    Token name = tokens.next();
    tokens.expect("=");
    IrAttributes written = attributes.until(types::atType);
    if (GLOBAL_SORTS.stream().noneMatch(written::has)) {
      throw tokens.expected("'global' or 'constant'");
    }
    IrGlobal global = declare(name, types.type(), written);
    if (Stream.of("external", "extern_weak", "alias", "ifunc").noneMatch(written::has)) {
      later(() -> values.constant(global.valueType())); // Checked, but no analysis needs it.
    }
  }

  private void functionHeader(boolean hasBody) {
    while (tokens.at(Sort.METADATA)) {
      tokens.next();
    }
    IrAttributes before = attributes.until(types::atType);
    IrType result = types.type();
    Token name = tokens.expect(Sort.GLOBAL, "the name of a function, such as @f");
    List<Parameter> parameters = new ArrayList<>();
    tokens.expect("(");
    tokens.list(")", () -> parameter().ifPresent(parameters::add));
    boolean variadic = tokens.peek(-2).is("...");
    IrAttributes after = attributes.until(() -> !hasBody && tokens.peek().startsLine());
    IrType signature =
        new IrType.Signature(result, parameters.stream().map(Parameter::type).toList(), variadic);
    IrGlobal header = declare(name, signature, before.and(after));
    if (hasBody) {
      skipToBody();
      later(() -> functions.add(new FunctionParser(this, header, layout).parse(parameters)));
    }
  }

  private Optional<Parameter> parameter() {
    if (tokens.accept("...")) {
      return Optional.empty();
    }
    IrType type = types.type();
    IrAttributes written = attributes.until(() -> false);
    boolean named = tokens.at(Sort.LOCAL);
    return Optional.of(new Parameter(named ? tokens.next() : tokens.peek(), named, type, written));
  }

  private IrGlobal declare(Token name, IrType valueType, IrAttributes written) {
    IrAttributes implied =
        PURE_INTRINSIC.matcher(name.text()).matches()
            ? IrAttributes.of("readnone", "nounwind", "speculatable", "willreturn")
            : IrAttributes.NONE;
    IrType address = types.pointerTo(valueType, AttributeParser.addressSpace(written));
    IrGlobal global = new IrGlobal(name.text(), address, valueType, written.and(implied));
    if (globals.put(name.text(), global) != null) {
      throw tokens.error(name, global + " is defined twice");
    }
    return global;
  }
}
