@echo off
rem Runs Pencilmark. PENCILMARK_OPTS adds options for the JVM, such as -Xmx256m.
setlocal disabledelayedexpansion

set "PENCILMARK_JAVA=java.exe"
if defined JAVA_HOME set "PENCILMARK_JAVA=%JAVA_HOME:"=%\bin\java.exe"

rem Only Java 17 and later know this option. A mistake in the user's own options must not pass for an old Java.
setlocal
set "JAVA_TOOL_OPTIONS="
set "JDK_JAVA_OPTIONS="
set "_JAVA_OPTIONS="
"%PENCILMARK_JAVA%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1
endlocal
if errorlevel 1 goto unfit

rem This sets no collector, heap size or archive of classes, so the user may choose any.
"%PENCILMARK_JAVA%" -Xlog:all=off:stdout -XX:+DisplayVMOutputToStderr -XX:-UsePerfData -Dsun.misc.unsafe.memory.access=allow --enable-native-access=ALL-UNNAMED %PENCILMARK_OPTS% -cp "%~dp0..\lib\*" org.pencilmark.cli.Main %*
exit /b %errorlevel%

:unfit
echo pencilmark: Java 17 or later was not found; install it, or point JAVA_HOME at it 1>&2
exit /b 2
