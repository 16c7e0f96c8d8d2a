#!/bin/sh
# Fuzzes one parser with Jazzer, in a 256 MB heap: scripts/fuzz.sh TARGET SECONDS [JAZZER FLAGS]
# The corpus, and any input that fails, are kept in $FUZZ_DIR/TARGET (default: lib/target/fuzz).
# To try one input again, give its absolute path in place of the flags.
# With FUZZ_CLASSPATH set, nothing is built.
set -eu

if [ $# -lt 2 ]; then
  echo "usage: $0 graph|lir|allocation|bril|bril-json|java|class|llvm|jscop|isl SECONDS [JAZZER FLAGS]" >&2
  exit 2
fi
target=$1
seconds=$2
shift 2
cd "$(dirname "$0")/../lib"
java=${JAVA_HOME:+$JAVA_HOME/bin/}java
folder=${FUZZ_DIR:-target/fuzz}/$target

if [ -z "${FUZZ_CLASSPATH-}" ]; then
  mvn --batch-mode --quiet -Pfuzz test-compile
  FUZZ_CLASSPATH=target/classes:target/test-classes:$(cat target/fuzz.classpath)
fi
"$java" -XX:TieredStopAtLevel=1 -cp "$FUZZ_CLASSPATH" passbook.fuzz.Fuzzer "$target" "$folder"
# Jazzer's detectors of injection concern no parser of ours, and slow every run.
unused=
for detector in BigDecimal ClojureLangHooks Deserialization ExpressionLanguageInjection FilePathTraversal \
  LdapInjection NamingContextLookup OsCommandInjection ReflectiveCall RegexInjection ScriptEngineInjection \
  SqlInjection TemplateInjection UnsafeSanitizer XPathInjection XmlParserSsrfGuidance; do
  unused=$unused${unused:+:}com.code_intelligence.jazzer.sanitizers.$detector
done
[ -f "${1-}" ] || set -- "$@" "$folder/corpus"
exec "$java" -ea -Xmx256m -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-OmitStackTraceInFastThrow -cp "$FUZZ_CLASSPATH" \
  com.code_intelligence.jazzer.Jazzer --target_class=passbook.fuzz.Fuzzer --target_args="$target" \
  '--instrumentation_includes=passbook.**' '--custom_hook_includes=passbook.**' --reproducer_path="$folder" \
  --disabled_hooks="$unused" --mutator_framework=false --trace=cov \
  -dict="$folder/dictionary" -artifact_prefix="$folder/" -max_total_time="$seconds" -timeout=25 \
  -print_final_stats=1 "$@"
