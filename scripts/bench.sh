# shellcheck shell=sh
# ./passbook bench. It follows setup.sh.

# Graal 25 runs on JDK 25 alone.
find_jdk_25() {
  for jdk in "${JDK25_HOME-}" "${JAVA_HOME-}" /usr/lib/jvm/*25* /Library/Java/JavaVirtualMachines/*25*/Contents/Home; do
    if [ -n "$jdk" ] && [ -x "$jdk/bin/javac" ] && grep -qs '^JAVA_VERSION="25[."]' "$jdk/release"; then
      printf '%s\n' "$jdk"
      return
    fi
  done
  return 1
}

run_benchmarks() {
  jdk=$(find_jdk_25) || {
    say "Graal cannot run: install JDK 25, and name its folder in JDK25_HOME"
    exit 1
  }
  need_jar
  need_jupyter
  need_isl
  need_ijava
  say "building the benchmarks"
  bench=${root:?}/bench
  (cd "$root" && JAVA_HOME=$jdk mvn --batch-mode --quiet -Pbench --projects bench --also-make -Dmaven.test.skip=true package </dev/null >&2) || exit 1
  # The packages that javac was allowed to use must be open to the JVM too.
  sed -n 's|^ *<arg>\(--add-.*\)</arg>|\1|p' "$bench/pom.xml" >"$bench/target/graal/exports"
  exec "$jdk/bin/java" "@$bench/target/graal/exports" \
    --upgrade-module-path "$bench/target/graal/upgrade" --module-path "$bench/target/graal/modules" \
    -XX:+UnlockExperimentalVMOptions -XX:+EnableJVMCI -XX:-UseJVMCICompiler \
    -Djvmci.Compiler=graal -Djdk.graal.CompilerConfiguration=economy \
    -XX:+UseSerialGC -Xms3g -Xmx3g --enable-native-access=ALL-UNNAMED -Dpassbook.checkout="$root" \
    --sun-misc-unsafe-memory-access=allow -Dpassbook.growth="${GROWTH-}" -Dpassbook.loops="${LOOPS-}" \
    -Dpassbook.python="$(dirname "$(command -v jupyter)")/python" \
    -cp "$bench/target/classes:$root/lib/target/classes:$bench/target/dependency/*" passbook.bench.Bench "$@"
}
