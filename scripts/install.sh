#!/bin/sh
# Installs a JDK, Jupyter, isl, clang and the kernel into one folder, for a class or an image.
set -eu

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd -P)
# shellcheck source=scripts/setup.sh
. "$root/scripts/setup.sh"

usage="usage: scripts/install.sh [--jar passbook.jar] [--heap MB] PREFIX"
ready_jar=
heap=512
while [ $# -gt 1 ]; do
  case $1 in
    --jar) ready_jar=$2 ;;
    --heap) heap=$2 ;;
    *) fail "$usage" ;;
  esac
  shift 2
done
case ${1-} in
  -h | --help) echo "$usage" && exit ;;
  '' | -*) fail "$usage" ;;
  /*) prefix=$1 ;;
  *) prefix=$PWD/$1 ;;
esac
case $heap in '' | *[!0-9]*) fail "--heap takes a number of megabytes, not '$heap'" ;; esac
[ -z "$ready_jar" ] || [ -f "$ready_jar" ] || fail "cannot find the jar $ready_jar"
conda=$(command -v micromamba || command -v mamba || command -v conda) ||
  fail "cannot find micromamba, mamba or conda"

if [ -d "$prefix/conda-meta" ]; then
  action=install
elif [ -z "$(ls -A "$prefix" 2>/dev/null)" ]; then
  action=create
else
  fail "$prefix is neither empty nor a conda environment"
fi

packages="$(sed -n 's/^ *- \(.*=.*\)/\1/p' "$root/environment.yml")
  openjdk=17 clang=19 llvm-tools=19 jupyterhub=5.4.3"
[ -n "$ready_jar" ] || packages="$packages maven"
umask 022 # Every student must be able to read it.
set -f    # A package's build may end in a star.
# shellcheck disable=SC2086 # One word for each package.
"$conda" "$action" --yes --prefix "$prefix" --override-channels --channel conda-forge $packages </dev/null ||
  fail "could not install the packages; the same command will try again"
set +f

export JAVA_HOME="$prefix/lib/jvm" PATH="$prefix/bin:$PATH"
java=$JAVA_HOME/bin/java
[ -n "$ready_jar" ] || need_jar
"$java" -jar "${ready_jar:-$jar}" install --prefix "$prefix" --heap "$heap"
say "done; put $prefix/bin first on PATH, where kernels look for clang"
