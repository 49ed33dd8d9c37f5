package org.pencilmark.cli;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Typical calls, which the launcher runs once so that the JVM can archive the classes that they load. */
public final class TypicalCalls {
    private static final String HARD =
            "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

    private static final String GOAL =
            "length(Xs, 3), Xs ins 1..3, all_distinct(Xs), Xs = [A,B,C], A + B #= C, abs(A - B) #\\= 2,"
                    + " A * B #> 1 #<==> _, transpose([Xs], Ys), append(Ys, _), findall(Xs, labeling([ff], Xs), All), N is 1 + 1,"
                    + " maplist([X]>>format(\"~w ~d~n\", [X, N]), All)";

    private TypicalCalls() {}

    public static void main(String[] args) {
        for (String call : List.of(
                "solve --explain", "solve --explain --json", "hint", "steps", "count", "solve --engine prolog")) {
            String input = HARD + "\n" + HARD.replaceAll(".{9}", "$0\n");
            Terminal terminal = new Terminal(
                    new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), System.out, System.err);
            Main.run(terminal, (call + " - " + HARD).split(" ", -1));
        }
        Main.run(new Terminal(InputStream.nullInputStream(), System.out, System.err), "prolog", "-g", GOAL);
    }
}
