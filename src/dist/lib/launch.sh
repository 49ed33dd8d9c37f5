# shellcheck shell=sh disable=SC2154 # The launcher sets classpath and archive.
# What the checkout's launcher and the distribution's share.

fail() {
  echo "pencilmark: $1" >&2
  exit 2
}

java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java") ||
  fail "Java was not found${JAVA_HOME:+ in JAVA_HOME ($JAVA_HOME)}; install Java 17 or later"

# For the launcher's own runs of Java. The user's options could make them fail, or wait for a debugger.
plain_java() (
  unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
  exec "$java" -XX:-UsePerfData "$@"
)

# It takes a start of the JVM, so it is asked only while there is no archive.
require_java_17() {
  case $(plain_java -version 2>&1) in
    *'version "1.'* | *'version "9'[.\"]* | *'version "1'[0-6][.\"]*)
      fail "$java is too old; install Java 17 or later, or point JAVA_HOME at it"
      ;;
  esac
}

# Archives the classes that typical runs load, which halves the start-up time. Without it everything still works.
train() (
  draft=$archive.$$
  trap 'rm -f "$draft" "$draft.list"' EXIT
  trap 'exit 1' HUP INT TERM
  if plain_java -XX:DumpLoadedClassList="$draft.list" -XX:TieredStopAtLevel=1 -cp "$classpath" org.pencilmark.cli.TypicalCalls &&
    plain_java -Xshare:dump -XX:SharedClassListFile="$draft.list" -XX:SharedArchiveFile="$draft" -cp "$classpath"; then
    mv -f "$draft" "$archive"
  fi </dev/null >/dev/null 2>&1
)

# Empties those of collector, nursery and archive that would clash with an option of the user's.
yield_to_user() {
  # Java lets options in these variables be quoted.
  blanks=$IFS
  IFS="$IFS\"'"
  for option in ${PENCILMARK_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}; do
    case $option in
      # A file of options may hold any of those below.
      @* | -XX:VMOptionsFile=* | -XX:Flags=*) collector='' nursery='' archive='' ;;
      # The JVM refuses two collectors.
      -XX:[+-]Use*GC | -XX:+AggressiveHeap) collector='' nursery='' ;;
      # A heap of 256 MB or more has room for our nursery. A smaller one would have no room for anything else.
      -Xmx*[gG] | -Xmx[1-9]???*[mM] | -Xmx[3-9]??[mM] | -Xmx2[6-9]?[mM] | -Xmx25[6-9][mM]) ;;
      -Xm[xn]* | -XX:*HeapSize=* | -XX:*RAM* | -XX:*NewSize=* | -XX:NewRatio=* | -XX:OldSize=*) nursery='' ;;
      # The JVM takes one archive of classes, and under -Xshare:on it refuses one that does not fit.
      -Xshare:* | -XX:*Shared* | -XX:*Archive* | -XX:*AOT*) archive='' ;;
    esac
  done
  IFS=$blanks
}

launch() {
  terminals=
  if [ -t 0 ]; then terminals=in; fi
  if [ -t 1 ]; then terminals=$terminals,out; fi
  if [ -t 2 ]; then terminals=$terminals,err; fi

  # Standard output is for results. Newer JVMs would warn of libraries that the rule compiler and the line editor use.
  options="-Xlog:all=off:stdout -XX:+DisplayVMOutputToStderr -XX:-UsePerfData"
  options="$options -Dsun.misc.unsafe.memory.access=allow --enable-native-access=ALL-UNNAMED"

  # A small nursery keeps long batches small. Prolog's long chains of terms go better with one collecting thread and more
  # room, and most of its runs are over before the optimising compiler could pay.
  collector=-XX:+UseParallelGC nursery=-Xmn64m
  if [ "${1:-}" = prolog ]; then
    collector=-XX:+UseSerialGC nursery="-XX:InitialRAMPercentage=10 -Xmn128m"
    options="$options -XX:Tier4InvocationThreshold=50000 -XX:Tier4MinInvocationThreshold=6000 -XX:Tier4CompileThreshold=150000"
  fi

  set -f
  yield_to_user

  set -- -cp "$classpath" org.pencilmark.cli.Main "$@"
  if [ -f "$archive" ]; then set -- -XX:SharedArchiveFile="$archive" "$@"; fi
  # shellcheck disable=SC2086 # These are lists of words.
  exec "$java" $options $collector $nursery ${checks:-} -Dpencilmark.terminals="$terminals" ${PENCILMARK_OPTS:-} "$@"
}
