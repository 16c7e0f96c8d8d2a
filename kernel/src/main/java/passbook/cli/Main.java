package passbook.cli;

import java.io.FileDescriptor;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import passbook.jupyter.Kernel;
import passbook.source.InputException;
import passbook.source.InputFiles;
import passbook.source.PassbookException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point of the jar. It hands a command line to the {@link Subcommand} that it names. */
@Command(
    name = "passbook",
    description = "A Jupyter workbench for compiler courses.",
    footer = {
      "%n'passbook' stands for ./passbook in a checkout, or for java -jar passbook.jar.",
      "%nExample:",
      "  passbook schedule --help"
    },
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT)
public final class Main {
  static final int FINE = 0;

  /** A checker found a fault, a method was refused, or the program threw. */
  static final int FAULT = 1;

  /** The input or the command line was wrong, or the output could not be written. */
  static final int BAD_INPUT = 2;

  final ProcessEnd process = new ProcessEnd();

  private Main() {}

  /** The commands, in the order that help lists them. */
  private static List<Class<?>> commands() {
    return List.of(
        LauncherCommand.Lab.class,
        InstallCommand.class,
        CourseCommand.class,
        DoctorCommand.class,
        ScheduleCommand.class,
        AllocateCommand.class,
        RunCommand.class,
        CheckCommand.class,
        SweepCommand.class,
        ZonesCommand.class,
        OptimizeCommand.class,
        LauncherCommand.Test.class,
        LauncherCommand.Regenerate.class,
        LauncherCommand.Bench.class,
        KernelCommand.class);
  }

  /** Throws only what a program under {@code run} threw. */
  public static void main(String[] arguments) throws Throwable {
    if (arguments.length > 0 && arguments[0].equals("run")) {
      System.setOut(StandardStream.systemOut());
    } else {
      System.setProperty("java.awt.headless", "true");
    }
    PrintWriter err = StandardStream.writer(FileDescriptor.err);
    Main main = new Main();
    main.process.end(
        isKernelLaunch(arguments)
            ? launchKernel(arguments[1], err)
            : main.execute(StandardStream.writer(FileDescriptor.out), err, arguments));
  }

  /** Runs one command line, and returns its exit code. */
  static int run(PrintWriter out, PrintWriter err, String... arguments) {
    return new Main().execute(out, err, arguments);
  }

  private int execute(PrintWriter out, PrintWriter err, String... arguments) {
    CommandLine line = new CommandLine(this);
    line.getCommandSpec().version("passbook " + version());
    commandsFor(arguments).forEach(line::addSubcommand);
    EnumWords.register(line);
    line.setOut(out)
        .setErr(err)
        .setExpandAtFiles(false)
        .registerConverter(Path.class, InputFiles::path)
        .setParameterExceptionHandler((misuse, unused) -> reportMisuse(misuse, err))
        .setExecutionExceptionHandler((failure, command, parsed) -> report(failure, err));
    try {
      if (arguments.length == 0) {
        line.usage(err);
        return BAD_INPUT;
      }
      int exit = line.execute(withHelpAsFlag(arguments));
      if (out.checkError()) {
        err.println(
            "the output is cut short: it cannot be written, perhaps because the disk is full");
        return BAD_INPUT;
      }
      return exit;
    } catch (OutOfMemoryError | StackOverflowError exhausted) {
      err.println(subject(line) + ": " + remedy(exhausted));
      return BAD_INPUT;
    } finally {
      out.flush();
      err.flush();
    }
  }

  static String version() {
    return Objects.requireNonNullElse(
        Main.class.getPackage().getImplementationVersion(), "(unpackaged)");
  }

  /** Turns {@code help run} into {@code run --help}. */
  private static String[] withHelpAsFlag(String[] arguments) {
    return arguments[0].equals("help")
        ? Stream.concat(Stream.of(arguments).skip(1), Stream.of("--help")).toArray(String[]::new)
        : arguments;
  }

  private static boolean isKernelLaunch(String[] arguments) {
    return arguments.length == 2 && arguments[0].equals("kernel") && !arguments[1].startsWith("-");
  }

  /** Jupyter's command line skips picocli, which is slow to load and cannot be archived. */
  private static int launchKernel(String connectionFile, PrintWriter err) {
    try {
      Kernel.run(Path.of(connectionFile), version());
      return FINE;
    } catch (PassbookException | InvalidPathException failure) {
      err.println(failure.getMessage());
      return BAD_INPUT;
    }
  }

  /** Only the command that is named, if one is: picocli is slow to read each one's options. */
  private static List<Class<?>> commandsFor(String[] arguments) {
    for (Class<?> command : commands()) {
      if (arguments.length > 0
          && command.getAnnotation(Command.class).name().equals(arguments[0])) {
        return List.of(command);
      }
    }
    return commands();
  }

  private static int reportMisuse(ParameterException misuse, PrintWriter err) {
    if (misuse.getCause() instanceof InputException badName) {
      err.println(badName.getMessage());
      return BAD_INPUT;
    }
    err.println(misuse.getMessage());
    UnmatchedArgumentException.printSuggestions(misuse, err);
    err.println("Try '" + misuse.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    return BAD_INPUT;
  }

  private static int report(Exception failure, PrintWriter err) throws Exception {
    if (!(failure instanceof PassbookException)) {
      throw failure;
    }
    err.println(failure.getMessage());
    return BAD_INPUT;
  }

  /** The file that the command was given, if it takes one. */
  private static String subject(CommandLine line) {
    ParseResult parsed = line.getParseResult();
    ParseResult command = parsed == null ? null : parsed.subcommand();
    return command == null || !command.hasMatchedPositional(0)
        ? "passbook"
        : command.matchedPositional(0).originalStringValues().get(0);
  }

  private static String remedy(VirtualMachineError exhausted) {
    if (exhausted instanceof StackOverflowError) {
      return "this nests too deep for Java's stack; split it, or set JDK_JAVA_OPTIONS=-Xss64m";
    }
    long megabytes = Runtime.getRuntime().maxMemory() >> 20;
    return "out of memory in a heap of "
        + megabytes
        + " MB; give a smaller input, or set JDK_JAVA_OPTIONS=-Xmx"
        + (megabytes / 512 + 2)
        + "g";
  }
}
