package org.pencilmark.prolog.syntax;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;

/** The operators in force, which start as SWI-Prolog's with those of library(clpfd). */
public final class Operators {
    private static final String STANDARD = """
            1200 xfx :- --> =>
            1200 fx :- ?-
            1150 fx dynamic discontiguous initialization meta_predicate module_transparent multifile public table
            1150 fx thread_initialization thread_local volatile
            1105 xfy |
            1100 xfy ;
            1050 xfy -> *->
            1000 xfy ,
            900 fy \\+
            800 xfx :=
            760 yfx #<==>
            750 xfy #==>
            750 yfx #<==
            740 yfx #\\/
            730 yfx #\\
            720 yfx #/\\
            710 fy #\\
            700 xfx < = =.. =@= \\=@= =:= =< == =\\= > >= @< @=< @> @>= \\= \\== as is >:< :<
            700 xfx #> #< #>= #=< #= #\\= in ins in_set
            200 xfy ^
            200 xfx **
            200 fy - + \\
            600 xfy :
            500 yfx + - /\\ \\/
            450 xfx ..
            400 yfx * / // mod rdiv << >> rem div xor
            1 fx $
            """;

    /** An operator. Its type is one of fx, fy, xf, yf, xfx, xfy and yfx. */
    public record Operator(int priority, String type, String name) {
        int leftPriority() {
            return type.charAt(0) == 'y' ? priority : priority - 1;
        }

        int rightPriority() {
            return type.charAt(type.length() - 1) == 'y' ? priority : priority - 1;
        }
    }

    private final Map<String, Operator> prefix = new LinkedHashMap<>();
    private final Map<String, Operator> infix = new LinkedHashMap<>();
    private final Map<String, Operator> postfix = new LinkedHashMap<>();

    public Operators() {
        for (String line : STANDARD.split("\n", -1)) {
            String[] words = line.split(" ", -1);
            for (int i = 2; i < words.length; i++) {
                define(Integer.parseInt(words[0]), words[1], words[i]);
            }
        }
    }

    /** Priority 0 removes the operator. */
    public void define(int priority, String type, String name) {
        Map<String, Operator> table = switch (type) {
            case "fx", "fy" -> prefix;
            case "xf", "yf" -> postfix;
            case "xfx", "xfy", "yfx" -> infix;
            default -> throw Errors.domain("operator_specifier", new Atom(type));
        };
        if (priority < 0 || priority > 1200) {
            throw Errors.domain("operator_priority", new Int(priority));
        }
        table.compute(name, (same, old) -> priority == 0 ? null : new Operator(priority, type, name));
    }

    public List<Operator> all() {
        return Stream.of(prefix, infix, postfix)
                .flatMap(table -> table.values().stream())
                .toList();
    }

    @Nullable
    Operator prefix(String name) {
        return prefix.get(name);
    }

    @Nullable
    Operator infix(String name) {
        return infix.get(name);
    }

    @Nullable
    Operator postfix(String name) {
        return postfix.get(name);
    }

    boolean isOperator(String name) {
        return prefix.containsKey(name) || infix.containsKey(name) || postfix.containsKey(name);
    }
}
