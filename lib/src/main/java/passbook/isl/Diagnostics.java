package passbook.isl;

import com.sun.jna.Function;
import com.sun.jna.Memory;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * isl's parser reports only by printing, so C's {@code stderr} is pointed at a buffer while it
 * runs.
 */
final class Diagnostics {
  private static final int ON_ERROR_WARN = 0;
  private static final int ON_ERROR_CONTINUE = 1;
  private static final int CAPACITY = 1024;
  private static final Pattern SYNTAX_ERROR =
      Pattern.compile("syntax error \\((\\d+), (\\d+)\\): (.*)(?:\\n(got .*))?");

  private final NativeLibrary libc = NativeLibrary.getInstance(Platform.C_LIBRARY_NAME);
  private final Pointer stderr =
      libc.getGlobalVariableAddress(Platform.isMac() ? "__stderrp" : "stderr");
  private final Pointer original = stderr.getPointer(0);
  private final Memory buffer = new Memory(CAPACITY);
  private final Pointer stream;
  private final Function rewind = libc.getFunction("rewind");

  /** Only in these C libraries is {@code stderr} a variable. */
  private final boolean assignable = Platform.isMac() || Consumption.HAS_GLIBC;

  private final long context;

  Diagnostics(long context) {
    this.context = context;
    LibIsl.isl_options_set_on_error(context, ON_ERROR_CONTINUE);
    buffer.clear();
    stream = libc.getFunction("fmemopen").invokePointer(new Object[] {buffer, CAPACITY - 1L, "w"});
  }

  void capture() {
    if (assignable) {
      LibIsl.isl_options_set_on_error(context, ON_ERROR_WARN);
      stderr.setPointer(0, stream);
    }
  }

  void restore() {
    LibIsl.isl_options_set_on_error(context, ON_ERROR_CONTINUE);
    if (assignable) {
      stderr.setPointer(0, original);
    }
  }

  /** The first complaint since the last time, with its place. */
  Optional<String> take() {
    rewind.invokeVoid(new Object[] {stream});
    Matcher error = SYNTAX_ERROR.matcher(buffer.getString(0));
    buffer.clear();
    if (!error.find()) {
      return Optional.empty();
    }
    String line = error.group(1).equals("1") ? "" : "line " + error.group(1) + ", ";
    String found = error.group(4) == null ? "" : ", " + error.group(4);
    return Optional.of(error.group(3) + found + " (" + line + "column " + error.group(2) + ")");
  }
}
