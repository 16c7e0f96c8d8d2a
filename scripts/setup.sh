# shellcheck shell=sh
# The set-up steps of ./passbook, which sets $root. Each need_ function does nothing when its work
# is already done. A step writes its stamp last, so an interrupted step is done again.

jar=${root:?}/kernel/target/passbook.jar
built=$root/kernel/target/passbook.built
environment=$root/.env
state=$root/.env.state
lessons=$root/notebooks
work=$root/work
java=${JAVA_HOME:+$JAVA_HOME/bin/}java

say() { printf 'passbook: %s\n' "$*" >&2; }
fail() { say "$@"; exit 2; }
have() { command -v "$1" >/dev/null 2>&1; }

# unless_done TEST STEP: runs STEP if TEST fails, one process at a time.
# The lock is a link to its owner's process id, so the lock of a killed owner can be told and broken.
unless_done() {
  "$1" && return
  mkdir -p "$state" || fail "cannot write to $state"
  lock=$state/$2.lock
  announced=
  until ln -s $$ "$lock" 2>/dev/null; do
    if ! owner=$(readlink "$lock"); then
      ln -s $$ "$lock" 2>/dev/null && break
      [ -L "$lock" ] || fail "cannot make the symbolic link $lock"
    elif [ "$owner" != $$ ] && kill -0 "$owner" 2>/dev/null; then
      [ -n "$announced" ] || say "waiting for process $owner, which holds $lock"
      announced=yes
      sleep 1
    elif mkdir "$lock.$owner" 2>/dev/null; then # Of several waiters, one breaks the lock.
      [ "$(readlink "$lock")" != "$owner" ] || rm -f "$lock"
      rmdir "$lock.$owner"
    else
      sleep 1
      rmdir "$lock.$owner" 2>/dev/null || :
    fi
  done
  trap 'rm -f "$lock"' EXIT
  trap 'exit 130' HUP INT TERM
  "$1" || "$2" >&2
  rm -f "$lock"
  trap - EXIT HUP INT TERM
}

need_java() { have "$java" || fail "cannot find $java: install a JDK, version 17 or later"; }
need_maven() { have mvn || fail "cannot find mvn: install Apache Maven"; }

# Students work in copies of the lessons, since the lessons themselves are tracked and go into the jar.
need_work() {
  unless_done work_exists move_work
  need_jar
  "$java" -XX:TieredStopAtLevel=1 -jar "$jar" course "$work" >/dev/null
}

work_exists() { [ -d "$work" ]; }

# JupyterLab leaves this folder wherever it opens a notebook.
lessons_are_unopened() { [ ! -d "$lessons/.ipynb_checkpoints" ]; }

# Nothing is restored or deleted until its copy is whole.
move_work() {
  copy=$work
  [ ! -e "$copy" ] || copy=$work/from-notebooks-$(date +%Y%m%d-%H%M%S)-$$
  rm -rf "$state/work.partly"
  { cp -RPp "$lessons/." "$state/work.partly" && mv "$state/work.partly" "$copy"; } || fail "cannot copy $lessons to $copy"
  if git -C "$lessons" ls-files --error-unmatch 00-tour.ipynb >/dev/null 2>&1; then
    [ -n "$(git -C "$lessons" ls-files --modified --others)" ] || return 0
    git -C "$lessons" checkout --quiet -- .
    git -C "$lessons" clean -fdxq
    say "your work in $lessons has moved to $copy"
  elif ! lessons_are_unopened; then
    say "your work in $lessons is copied to $copy; the jar will carry it until you put the original lessons back"
  fi
  rm -rf "$lessons/.ipynb_checkpoints"
}

need_jar() {
  unless_done lessons_are_unopened move_work
  unless_done jar_is_current build_jar
}

jar_is_current() {
  [ -f "$jar" ] && [ -f "$built" ] && [ -z "$(
    cd "$root" &&
      find pom.xml lib/pom.xml kernel/pom.xml lib/src/main kernel/src/main datasets docs/dependencies.md \
        notebooks -newer "$built" 2>/dev/null
  )" ]
}

build_jar() {
  need_maven
  say "building (the first build also downloads its libraries)"
  # Maven trusts what an interrupted build left behind, and keeps the copies of deleted resources.
  [ ! -f "$built.partly" ] || rm -rf "$root/lib/target" "$root/kernel/target"
  rm -f "$built" "$jar"
  for copies in datasets notebooks sources; do rm -rf "$root/kernel/target/classes/$copies"; done
  mkdir -p "$root/kernel/target"
  : >"$built.partly" # Dated before the build, so that an edit during it is seen next time.
  log=$state/build.log
  (
    cd "$root" || exit
    MAVEN_OPTS="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC ${MAVEN_OPTS-}" \
      mvn --batch-mode -Dmaven.test.skip=true package </dev/null 2>&1 && mv "$built.partly" "$built"
  ) | tee "$log" | while IFS= read -r line; do
    case $line in
      *'--- '*compile*'(default-compile)'* | *'--- '*shade*) say "  ${line#*--- }" ;;
      *'Downloaded from'*.jar*) say "  fetched $(basename "${line%% (*}")" ;;
      *ERROR*) printf '%s\n' "$line" ;;
    esac
  done
  [ -f "$built" ] || fail "the build failed; its log is $log"
}

# Puts a Jupyter on PATH, with its configuration and its run-time files inside the checkout.
need_jupyter() {
  export JUPYTER_CONFIG_DIR="$state/config" JUPYTER_DATA_DIR="$state/share/jupyter"
  export JUPYTER_RUNTIME_DIR="$state/runtime" JUPYTER_PATH="$state/share/jupyter${JUPYTER_PATH:+:$JUPYTER_PATH}"
  export JUPYTER_CONFIG_PATH="$root/scripts/jupyter"
  if ! has_jupyterlab; then
    unless_done environment_is_current make_environment
  elif [ -x "$(dirname "$(command -v jupyter)")/nbgrader" ]; then
    return
  elif ! (unless_done environment_is_current make_environment); then
    say "going on with the JupyterLab on PATH, which has no nbgrader: the lessons run, but cannot be graded"
    return
  fi
  export PATH="$environment/bin:$PATH"
}

has_jupyterlab() { jupyter lab --version >/dev/null 2>&1; }

# An environment holds absolute paths, so it is also out of date once the checkout has moved.
environment_recipe() { printf '%s\n' "$root" && cat "$root/environment.yml"; }

environment_is_current() {
  [ -x "$environment/bin/jupyter" ] && [ "$(environment_recipe)" = "$(cat "$environment/passbook.made" 2>/dev/null)" ]
}

make_environment() {
  say "installing JupyterLab into $environment (once; it takes a few minutes)"
  rm -rf "$environment"
  install_jupyter </dev/null || fail "could not install Jupyter; the same command will try again"
  environment_recipe >"$environment/passbook.made"
}

install_jupyter() {
  if have micromamba; then
    micromamba create --yes --prefix "$environment" --file "$root/environment.yml"
  elif have mamba; then
    CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true mamba env create --prefix "$environment" --file "$root/environment.yml"
  elif have conda; then
    CONDA_ALWAYS_YES=true conda env create --prefix "$environment" --file "$root/environment.yml"
  elif have python3; then
    python3 -m venv "$environment" &&
      sed -n '/- python=/d; /- isl=/d; s/^ *- \(.*\)=/\1==/p' "$root/environment.yml" >"$environment/requirements.txt" &&
      "$environment/bin/python" -m pip install --requirement "$environment/requirements.txt"
  else
    fail "cannot find Jupyter, or micromamba, mamba, conda or python3 to install it with"
  fi
}

# Zones need isl. An environment that conda made has it, and so do many systems.
need_isl() { unless_done isl_is_present fetch_isl; }

isl_is_present() {
  for library in "$environment"/lib/libisl.* "$root/.env.isl/passbook.made"; do
    [ ! -f "$library" ] || return 0
  done
  [ -n "$("$java" -XX:TieredStopAtLevel=1 -jar "$jar" doctor | sed -n '/^ok  *isl /p')" ]
}

fetch_isl() {
  isl=$(sed -n 's/^ *- \(isl=.*\)/\1/p' "$root/environment.yml")
  fetch isl "$isl" || fetch_without_conda isl "$isl" ||
    say "could not fetch isl, so the lessons on zones will not run; './passbook doctor' says how to get it"
}

# fetch NAME PACKAGE [OPTION]: installs a package of conda-forge in .env.NAME.
fetch() {
  prefix=$root/.env.$1
  shift
  for conda in micromamba mamba conda; do
    have "$conda" || continue
    say "fetching $1 into $prefix (once)"
    rm -rf "$prefix"
    if "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" </dev/null; then
      : >"$prefix/passbook.made"
      return
    fi
  done
  return 1
}

fetch_without_conda() {
  have python3 || return
  prefix=$root/.env.$1
  say "fetching $2 into $prefix (once)"
  rm -rf "$prefix" "$state/fetcher"
  python3 -m venv "$state/fetcher" &&
    "$state/fetcher/bin/python" -m pip install --quiet py-rattler==0.26.0 </dev/null &&
    "$state/fetcher/bin/python" "$root/scripts/fetch-package.py" "$prefix" "$2" &&
    : >"$prefix/passbook.made"
}

# Stock IJava, to test against. Only its jar is wanted, and without it that test is skipped.
need_ijava() { unless_done ijava_is_present fetch_ijava; }

ijava_is_present() { [ -f "$root/.env.ijava/passbook.made" ]; }

fetch_ijava() { fetch ijava ijava=1.4.0 --no-deps || say "could not fetch IJava, which needs micromamba, mamba or conda"; }

need_kernel() { unless_done kernel_is_current install_kernel; }

kernel_recipe() { printf '%s\n' "$root" && "$java" -version 2>&1 && cksum <"$jar"; }

kernel_is_current() {
  [ -f "$state/share/jupyter/kernels/passbook/kernel.json" ] && [ "$(kernel_recipe)" = "$(cat "$state/kernel.made" 2>/dev/null)" ]
}

install_kernel() {
  say "preparing the kernel"
  rm -f "$state/kernel.made"
  "$java" -Dpassbook.checkout="$root" -jar "$jar" install --prefix "$state"
  kernel_recipe >"$state/kernel.made"
}
