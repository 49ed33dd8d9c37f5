package org.pencilmark.prolog;

import java.util.Random;

/** Predicates of random control constructs, unifications and arithmetic, each run as clauses and then through call/1. */
final class RandomClauses {
    private static final String START = """
            :- style_check(-singleton), style_check(-no_effect), style_check(-var_branches).
            :- set_prolog_flag(optimise_unify, false).
            digit(1). digit(2). digit(3).
            apart(X, Y) :- unify_with_occurs_check(X, Y).
            show(N, Goal) :-
                catch(findall(Goal, limit(20, Goal), All), Ball, functor(Ball, All, _)),
                copy_term(All, Plain, _), numbervars(Plain, 0, _), print(N-Plain), nl.
            interpreted(Head) :- once(clause(Head, Body)), call(Body).
            """;

    private final Random random;

    RandomClauses(long seed) {
        random = new Random(seed);
    }

    /** A program whose main/0 prints two lines for each predicate. */
    String file(int predicates) {
        StringBuilder text = new StringBuilder(START);
        for (int p = 0; p < predicates; p++) {
            for (int clauses = 1 + random.nextInt(3); clauses > 0; clauses--) {
                text.append("p%d(%s, %s) :- %s.%n"
                        .formatted(p, pick("A", "A", "1", "[A|C]"), pick("B", "f(B, D)"), goal(4)));
            }
        }
        return text
                + "main :- forall(( between(0, %d, N), atom_concat(p, N, Name), functor(Head, Name, 2) ),"
                        .formatted(predicates - 1)
                + " ( show(N, Head), show(N, interpreted(Head)) )).\n";
    }

    private String goal(int depth) {
        if (depth == 0 || random.nextInt(6) == 0) {
            return simple();
        }
        String a = goal(depth - 1);
        String b = goal(depth - 1);
        return switch (random.nextInt(13)) {
            case 0, 1 -> "((%s, true) ; %s)".formatted(a, b);
            case 2, 3 -> "(%s -> %s ; %s)".formatted(a, b, goal(depth - 1));
            // A cut in the condition of *-> can crash SWI-Prolog 9.0.4.
            case 4 -> "(%s *-> %s ; %s)".formatted(a.replace("!", "true"), b, goal(depth - 1));
            case 5 -> "(%s %s %s)".formatted(a.replace("!", "true"), pick("->", "*->"), b);
            case 6 -> "%s((%s))".formatted(pick("\\+", "call", "once", "ignore"), a);
            case 7 -> "catch((%s, (%s, true ; throw(ball))), ball, (%s))".formatted(a, b, simple());
            default -> "(%s, %s)".formatted(a, b);
        };
    }

    private String simple() {
        String x = variable();
        String y = variable();
        return switch (random.nextInt(12)) {
            case 0, 1, 2 -> "digit(%s)".formatted(x);
            case 3, 4 -> pick("!", "!", "true", "fail");
            case 5 -> "%s = %s".formatted(x, pick("1", "2", "[_|_]", "[1, _]", "f(_, 2)"));
            case 6 -> "apart(%s, %s)".formatted(x, pick(y, "[" + y + "]"));
            case 7 -> "%s(%s)".formatted(pick("var", "nonvar", "integer"), x);
            case 8 -> "(integer(%s), %s %s 2)".formatted(x, x, pick("<", "=<", ">", ">=", "=:=", "=\\="));
            case 9 -> "(digit(%s), %s is %s * 2 - 1)".formatted(y, x, y);
            case 10 -> "freeze(%s, digit(%s))".formatted(x, y);
            default -> "%s %s %s".formatted(x, pick("==", "\\=="), pick("1", "2"));
        };
    }

    private String variable() {
        return pick("A", "B", "C", "D", "E");
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
