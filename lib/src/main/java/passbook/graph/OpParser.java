package passbook.graph;

import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.DynamicCallSiteDesc;
import java.lang.constant.DynamicConstantDesc;
import java.lang.constant.MethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import passbook.cfg.IntList;
import passbook.source.Characters;
import passbook.source.Lexer;
import passbook.source.Limits;
import passbook.source.Spelling;

/** Reads what {@link OpPrinter} writes. It stops where the operation ends, before any inputs. */
public final class OpParser {
  private static final Pattern FRACTION =
      Pattern.compile("-?(NaN|Infinity|(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?)f?");

  private final Lexer lexer;

  public OpParser(Lexer lexer) {
    this.lexer = lexer;
  }

  /** Whether the result's kind follows a dot, as it does where nothing else tells it. */
  static boolean spellsKind(Opcode code) {
    return switch (code) {
      case PARAMETER, PHI, CONVERT, REINTERPRET, NEG -> true;
      case ADD, SUB, MUL, DIV, REM, AND, OR, XOR, SHL, SHR, USHR -> true;
      default -> false;
    };
  }

  public Op op() {
    String head = lexer.word("an operation");
    int dot = head.indexOf('.');
    String name = dot < 0 ? head : head.substring(0, dot);
    Opcode code =
        Spelling.find(Opcode.class, name)
            .orElseThrow(() -> lexer.errorAtLast("unknown operation " + Characters.describe(name)));
    if (!spellsKind(code)) {
      if (dot >= 0) {
        throw lexer.errorAtLast(code + " takes no kind after a dot");
      }
      return withImpliedKind(code);
    }
    Kind kind =
        Spelling.find(Kind.class, head.substring(dot + 1))
            .filter(found -> found != Kind.VOID)
            .orElseThrow(() -> lexer.errorAtLast(code + " needs a kind, as in " + code + ".int"));
    return switch (code) {
      case PARAMETER -> new Op(code, kind, new Detail.Index(lexer.integer("a parameter number")));
      case CONVERT, REINTERPRET -> new Op(code, kind, new Detail.Operands(kind()));
      default -> Op.of(code, kind);
    };
  }

  private Op withImpliedKind(Opcode code) {
    return switch (code) {
      case ARM -> Op.arm(lexer.integer("an arm number"));
      case CATCH -> Op.of(code, Kind.REF);
      case IF -> new Op(code, Kind.VOID, comparison());
      case COMPARE -> new Op(code, Kind.INT, comparison());
      case SWITCH -> new Op(code, Kind.VOID, cases());
      case LOAD, READ, WRITE -> Op.access(code, access());
      case CAS -> new Op(code, Kind.INT, swap());
      case CALL -> call();
      case NEW, NEW_ARRAY, CAST -> new Op(code, Kind.REF, new Detail.Type(valueType()));
      case INSTANCE_OF -> new Op(code, Kind.INT, new Detail.Type(valueType()));
      case INITIALIZE -> new Op(code, Kind.VOID, new Detail.Type(valueType()));
      case ZERO_CHECK -> new Op(code, Kind.VOID, new Detail.Operands(kind()));
      case CMPL, CMPG -> new Op(code, Kind.INT, new Detail.Operands(kind()));
      case TO_BYTE, TO_CHAR, TO_SHORT -> Op.of(code, Kind.INT);
      case POINTER_ADD -> Op.of(code, Kind.REF);
      case ALLOC -> new Op(code, Kind.REF, new Detail.Memory(location()));
      case MEMORY_PHI, MEMORY_PROXY, FREE -> new Op(code, Kind.VOID, new Detail.Memory(location()));
      case CONSTANT -> constant();
      default -> Op.of(code);
    };
  }

  private <E extends Enum<E>> E choice(Class<E> type) {
    E found =
        Spelling.find(type, lexer.peek())
            .orElseThrow(() -> lexer.expected("one of " + Spelling.choices(type)));
    lexer.expect(Spelling.of(found));
    return found;
  }

  private <T> List<T> list(String open, Supplier<T> item, String close) {
    List<T> items = new ArrayList<>();
    lexer.expect(open);
    if (!lexer.accept(close)) {
      do {
        items.add(item.get());
      } while (lexer.accept(","));
      lexer.expect(close);
    }
    return items;
  }

  private Kind kind() {
    Kind kind = choice(Kind.class);
    if (kind == Kind.VOID) {
      throw lexer.errorAtLast("a value cannot be void");
    }
    return kind;
  }

  private Detail comparison() {
    return new Detail.Comparison(choice(Condition.class), kind());
  }

  private Detail cases() {
    IntList keys = new IntList();
    for (int key : list("{", () -> lexer.integer("a key"), "}")) {
      if (!keys.isEmpty() && keys.last() >= key) {
        throw lexer.errorAtLast("the keys of a switch must rise");
      }
      keys.add(key);
    }
    return new Detail.Cases(keys.toInts());
  }

  private MemoryOrder order(MemoryOrder otherwise) {
    boolean given = Spelling.find(MemoryOrder.class, lexer.peek()).isPresent();
    return given ? choice(MemoryOrder.class) : otherwise;
  }

  private Detail.Access access() {
    Place place = lexer.accept("length") ? Place.LENGTH : fieldOrElement();
    MemoryOrder order = order(MemoryOrder.PLAIN);
    return new Detail.Access(
        place, lexer.accept("location") ? location() : place.location(), order);
  }

  private Detail swap() {
    Kind values = kind();
    MemoryOrder order = order(MemoryOrder.VOLATILE);
    int displacement = lexer.accept("displacement") ? lexer.integer("a displacement") : 0;
    Location location = lexer.accept("location") ? location() : Location.ANY;
    boolean fence = !lexer.accept("unfenced") && order != MemoryOrder.PLAIN;
    return new Detail.Swap(
        values, displacement, location, order, fence, !lexer.accept("jvm-layout"));
  }

  /** As in {@code any}, {@code final}, {@code int[]} or {@code Box.a: int}. */
  private Location location() {
    if (lexer.accept("any")) {
      return Location.ANY;
    }
    return lexer.accept("final") ? Location.FINAL : fieldOrElement().location();
  }

  private Place fieldOrElement() {
    for (Element element : Element.values()) {
      if (lexer.accept(element.toString())) {
        return element;
      }
    }
    return lexer.accept("cell") ? cell() : field();
  }

  private Cell cell() {
    String type = lexer.name("a Bril type");
    if (!type.matches("int|bool|float|char|ptr<.+>")) {
      throw lexer.errorAtLast(Characters.describe(type) + " is not a Bril type");
    }
    return new Cell(type);
  }

  private Field field() {
    boolean isStatic = lexer.accept("static");
    String name = lexer.name("a field, as in Box.a: int");
    if (name.lastIndexOf('.') <= 0) {
      throw lexer.errorAtLast("a field is named with its class, as in Box.a: int");
    }
    String owner = owner(name);
    lexer.expect(":");
    return new Field(owner, name.substring(name.lastIndexOf('.') + 1), valueType(), isStatic);
  }

  private String owner(String member) {
    int dot = member.lastIndexOf('.');
    return dot < 0 ? "" : Types.internalName(descriptor(member.substring(0, dot)));
  }

  private Op call() {
    if (lexer.accept("dynamic")) {
      Method signature = signature(true);
      DirectMethodHandleDesc bootstrap = bootstrap(0);
      ConstantDesc[] arguments = bootstrapArguments(0);
      MethodTypeDesc type = checked(() -> MethodTypeDesc.ofDescriptor(signature.descriptor()));
      DynamicCallSiteDesc site =
          checked(() -> DynamicCallSiteDesc.of(bootstrap, signature.name(), type, arguments));
      return new Op(Opcode.CALL, signature.resultKind(), new Detail.DynamicCall(site));
    }
    Detail.Dispatch dispatch = choice(Detail.Dispatch.class);
    Method method = signature(dispatch == Detail.Dispatch.STATIC);
    List<Location> kills =
        lexer.accept("kills") ? list("{", this::location, "}") : List.of(Location.ANY);
    return new Op(Opcode.CALL, method.resultKind(), new Detail.Call(dispatch, method, kills));
  }

  /** Reads what {@link OpPrinter#method} writes. */
  public Method method() {
    return signature(lexer.accept("static"));
  }

  private Method signature(boolean isStatic) {
    String name = lexer.name("a method's name");
    String owner = owner(name);
    String parameters = String.join("", list("(", this::valueType, ")"));
    lexer.expect(":");
    String descriptor = "(" + parameters + ")" + descriptor(lexer.name("a type"));
    return new Method(owner, name.substring(name.lastIndexOf('.') + 1), descriptor, isStatic);
  }

  private String valueType() {
    String descriptor = descriptor(lexer.name("a type"));
    if (descriptor.endsWith("V")) {
      throw lexer.errorAtLast("a value cannot be void");
    }
    return descriptor;
  }

  private String descriptor(String javaName) {
    if (!javaName.matches("[^;\\[\\]()/]+(\\[])*+")) {
      throw lexer.errorAtLast(Characters.describe(javaName) + " is not a type");
    }
    return Types.descriptor(javaName);
  }

  /** Reads the value of a constant, as in {@code 7L} or {@code static Demo.BOX: Box}. */
  public Op constant() {
    if (lexer.peek().equals("static")) {
      Field field = field();
      boolean nonNull = lexer.accept("non-null");
      Field offsetOf = lexer.accept("offset-of") ? field() : null;
      return new Op(
          Opcode.CONSTANT, field.kind(), new Detail.StaticFinal(field, nonNull, offsetOf));
    }
    return Op.constant(lexer.accept("null") ? null : literal(0));
  }

  private ConstantDesc literal(int nesting) {
    if (nesting > Limits.NESTING) {
      throw lexer.errorAtLast("constants are nested more than " + Limits.NESTING + " deep");
    } else if (lexer.atString()) {
      return lexer.string();
    } else if (lexer.accept("class")) {
      return checked(() -> ClassDesc.ofDescriptor(valueType()));
    } else if (lexer.accept("method-type")) {
      return checked(() -> MethodTypeDesc.ofDescriptor(lexer.string()));
    } else if (lexer.accept("handle")) {
      DirectMethodHandleDesc.Kind kind = choice(DirectMethodHandleDesc.Kind.class);
      ClassDesc owner = checked(() -> ClassDesc.ofDescriptor(valueType()));
      return checked(() -> MethodHandleDesc.of(kind, owner, lexer.name("a name"), lexer.string()));
    } else if (lexer.accept("dynamic")) {
      String name = lexer.name("a name");
      lexer.expect(":");
      ClassDesc type = checked(() -> ClassDesc.ofDescriptor(valueType()));
      DirectMethodHandleDesc bootstrap = bootstrap(nesting);
      ConstantDesc[] arguments = bootstrapArguments(nesting);
      return checked(() -> DynamicConstantDesc.ofNamed(bootstrap, name, type, arguments));
    }
    return number(lexer.word("a constant"));
  }

  private ConstantDesc number(String word) {
    try {
      if (word.matches("-?\\d+")) {
        return Integer.valueOf(word);
      } else if (word.matches("-?\\d+L")) {
        return Long.valueOf(word.substring(0, word.length() - 1));
      }
    } catch (NumberFormatException e) {
      throw lexer.errorAtLast(Characters.describe(word) + " is too large; a long ends in L");
    }
    if (!FRACTION.matcher(word).matches()) {
      throw lexer.errorAtLast("expected a constant, found " + Characters.describe(word));
    } else if (word.endsWith("f")) {
      return Float.valueOf(word.substring(0, word.length() - 1));
    }
    return Double.valueOf(word);
  }

  private DirectMethodHandleDesc bootstrap(int nesting) {
    lexer.expect("via");
    if (literal(nesting + 1) instanceof DirectMethodHandleDesc handle) {
      return handle;
    }
    throw lexer.errorAtLast("a bootstrap method must be a handle");
  }

  private ConstantDesc[] bootstrapArguments(int nesting) {
    return list("{", () -> literal(nesting + 1), "}").toArray(ConstantDesc[]::new);
  }

  /** Gives a place to the complaints of {@code java.lang.constant}. */
  private <T> T checked(Supplier<T> construction) {
    try {
      return construction.get();
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw lexer.errorAtLast("not a valid constant: " + e.getMessage());
    }
  }
}
