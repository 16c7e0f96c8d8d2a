package passbook.graph.text;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import passbook.cfg.IntList;
import passbook.graph.Cell;
import passbook.graph.Condition;
import passbook.graph.Detail;
import passbook.graph.Element;
import passbook.graph.Field;
import passbook.graph.Kind;
import passbook.graph.Location;
import passbook.graph.MemoryOrder;
import passbook.graph.Method;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.Place;
import passbook.source.Characters;
import passbook.source.Lexer;
import passbook.source.Spelling;

/** Reads what {@link OpPrinter} writes. It stops where the operation ends, before any inputs. */
public final class OpParser {
  private static final Pattern CELL = Pattern.compile("((?:ptr<)*+)(?:int|bool|float|char)(>*+)");

  private final Lexer lexer;
  private final PartParser parts;
  private final ConstantParser constants;

  public OpParser(Lexer lexer) {
    this.lexer = lexer;
    this.parts = new PartParser(lexer);
    this.constants = new ConstantParser(lexer, parts);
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
      case NEW, NEW_ARRAY, CAST -> new Op(code, Kind.REF, new Detail.Type(parts.valueType()));
      case INSTANCE_OF -> new Op(code, Kind.INT, new Detail.Type(parts.valueType()));
      case INITIALIZE -> new Op(code, Kind.VOID, new Detail.Type(parts.valueType()));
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

  private Kind kind() {
    Kind kind = parts.choice(Kind.class);
    if (kind == Kind.VOID) {
      throw lexer.errorAtLast("a value cannot be void");
    }
    return kind;
  }

  private Detail comparison() {
    return new Detail.Comparison(parts.choice(Condition.class), kind());
  }

  private Detail cases() {
    IntList keys = new IntList();
    for (int key : parts.list("{", () -> lexer.integer("a key"), "}")) {
      if (!keys.isEmpty() && keys.last() >= key) {
        throw lexer.errorAtLast("the keys of a switch must rise");
      }
      keys.add(key);
    }
    return new Detail.Cases(keys.toInts());
  }

  private MemoryOrder order(MemoryOrder otherwise) {
    boolean given = Spelling.find(MemoryOrder.class, lexer.peek()).isPresent();
    return given ? parts.choice(MemoryOrder.class) : otherwise;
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
    return lexer.accept("cell") ? cell() : parts.field();
  }

  private Cell cell() {
    String type = lexer.name("a Bril type");
    Matcher pointers = CELL.matcher(type);
    if (!pointers.matches()
        || pointers.group(1).length() != "ptr<".length() * pointers.group(2).length()) {
      throw lexer.errorAtLast(Characters.describe(type) + " is not a Bril type");
    }
    return new Cell(type);
  }

  private Op call() {
    if (lexer.accept("dynamic")) {
      Method signature = parts.signature(true);
      return new Op(
          Opcode.CALL,
          signature.resultKind(),
          new Detail.DynamicCall(constants.callSite(signature)));
    }
    Detail.Dispatch dispatch = parts.choice(Detail.Dispatch.class);
    Method method = parts.signature(dispatch == Detail.Dispatch.STATIC);
    List<Location> kills =
        lexer.accept("kills") ? parts.list("{", this::location, "}") : List.of(Location.ANY);
    return new Op(Opcode.CALL, method.resultKind(), new Detail.Call(dispatch, method, kills));
  }

  /** Reads what {@link OpPrinter#method} writes. */
  public Method method() {
    int offset = lexer.offset();
    Method method = parts.signature(lexer.accept("static"));
    if (!method.isStatic() && method.owner().isEmpty()) {
      throw lexer.errorAt(
          offset, "write 'static' before this method, or name its class, as in Box.get");
    }
    return method;
  }

  /** Reads the value of a constant, as in {@code 7L} or {@code static Demo.BOX: Box}. */
  public Op constant() {
    if (lexer.peek().equals("static")) {
      Field field = parts.field();
      boolean nonNull = lexer.accept("non-null");
      Field offsetOf = lexer.accept("offset-of") ? parts.field() : null;
      return new Op(
          Opcode.CONSTANT, field.kind(), new Detail.StaticFinal(field, nonNull, offsetOf));
    }
    return Op.constant(lexer.accept("null") ? null : constants.literal());
  }

  /** Reads the number that follows {@code line}. */
  public int lineNumber() {
    int line = lexer.integer("a line number");
    if (line < 0) {
      throw lexer.errorAtLast("a line number cannot be negative");
    }
    return line;
  }
}
