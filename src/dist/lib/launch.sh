# shellcheck shell=sh disable=SC2154 # The launcher sets classpath and archive.
# What the checkout's launcher and the distribution's share.

fail() {
  echo "pencilmark: $1" >&2
  exit 2
}

java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java") ||
  fail "Java was not found${JAVA_HOME:+ in JAVA_HOME ($JAVA_HOME)}; install Java 17 or later"

# It takes a start of the JVM, so it is asked only while there is no archive.
require_java_17() {
  case $("$java" -version 2>&1) in
    *'version "1.'* | *'version "9'[.\"]* | *'version "1'[0-6][.\"]*)
      fail "$java is too old; install Java 17 or later, or point JAVA_HOME at it"
      ;;
  esac
}

# Archives the classes that typical runs load, which halves the start-up time. Without it everything still works.
train() {
  if "$java" -XX:DumpLoadedClassList="$archive.list" -XX:TieredStopAtLevel=1 -cp "$classpath" org.pencilmark.cli.TypicalCalls &&
    "$java" -Xshare:dump -XX:SharedClassListFile="$archive.list" -XX:SharedArchiveFile="$archive.$$" -cp "$classpath"; then
    mv -f "$archive.$$" "$archive"
  fi </dev/null >/dev/null 2>&1
  rm -f "$archive.list" "$archive.$$"
}

launch() {
  terminals=
  if [ -t 0 ]; then terminals=in; fi
  if [ -t 1 ]; then terminals=$terminals,out; fi
  if [ -t 2 ]; then terminals=$terminals,err; fi

  # Newer JVMs would warn of libraries that the rule compiler and the line editor use.
  options="-Xlog:disable -XX:-UsePerfData -Dsun.misc.unsafe.memory.access=allow --enable-native-access=ALL-UNNAMED"

  # A small nursery keeps long batches small. Prolog's long chains of terms go better with one collecting thread and more
  # room, and most of its runs are over before the optimising compiler could pay.
  memory="-XX:+UseParallelGC -Xmn64m"
  if [ "${1:-}" = prolog ]; then
    memory="-XX:+UseSerialGC -XX:InitialRAMPercentage=10 -Xmn128m"
    options="$options -XX:Tier4InvocationThreshold=50000 -XX:Tier4MinInvocationThreshold=6000 -XX:Tier4CompileThreshold=150000"
  fi

  # The JVM refuses two collectors, so one that the user chose wins.
  case "${PENCILMARK_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-}" in *+Use*GC*) memory= ;; esac

  set -- -cp "$classpath" org.pencilmark.cli.Main "$@"
  if [ -f "$archive" ]; then set -- -XX:SharedArchiveFile="$archive" "$@"; fi
  set -f
  # shellcheck disable=SC2086 # These are lists of words.
  exec "$java" $options $memory ${checks:-} -Dpencilmark.terminals="$terminals" ${PENCILMARK_OPTS:-} "$@"
}
