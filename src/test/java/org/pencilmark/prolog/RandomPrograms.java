package org.pencilmark.prolog;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Seeded random constraint programs. Each prints one line: its number and all its solutions. */
final class RandomPrograms {
    private static final List<String> VARIABLES = List.of("A", "B", "C", "D");

    private final Random random;

    RandomPrograms(long seed) {
        random = new Random(seed);
    }

    /** One file, whose {@code main} runs them all. Where the order is not that of leftmost, the solutions are sorted.
     * {@code tested(N)} finds the solutions of one by trying all values, without propagation.
     */
    String file(int count) {
        StringBuilder text = new StringBuilder(":- use_module(library(clpfd)).\n:- style_check(-singleton).\n");
        text.append(
                "main :- forall(case(N, Sort, Vs, Goal), (findall(Vs, Goal, All), call(Sort, All, Shown), print(N-Shown), nl)).\n");
        text.append(
                "tested(N) :- case(N, _, Vs, Goal), findall(Vs, by_testing(Goal, Vs), All), msort(All, Shown), print(N-Shown), nl.\n");
        text.append("by_testing(Goal, Vs) :- Vs ins -3..6, label(Vs), once(Goal).\n");
        for (int number = 1; number <= count; number++) {
            List<String> goals = new ArrayList<>();
            VARIABLES.forEach(variable -> goals.add(variable + " in " + domain()));
            for (int i = random.nextInt(3); i >= 0; i--) {
                goals.add(random.nextInt(4) == 0 ? random.nextInt(goals.size()) : goals.size(), constraint());
            }
            String selection = pick("leftmost", "leftmost", "leftmost", "leftmost", "ff", "ffc", "min", "max");
            String objective = random.nextInt(8) == 0 ? ", " + pick("min", "max") + "(A + 2*B - D)" : "";
            goals.add("labeling([%s, %s, %s%s], [A,B,C,D])"
                    .formatted(selection, pick("up", "up", "down"), pick("step", "enum", "bisect"), objective));
            text.append("case(%d, %s, [A,B,C,D], (%s)).%n"
                    .formatted(number, selection.equals("leftmost") ? "=" : "msort", String.join(", ", goals)));
        }
        return text.toString();
    }

    private String constraint() {
        return switch (random.nextInt(20)) {
            case 0 -> pick("all_different", "all_distinct") + "(" + distinct(2 + random.nextInt(3)) + ")";
            case 1 -> "sum(%s, %s, %s)".formatted(list(3, this::leaf), relation(), leaf());
            case 2 ->
                "scalar_product(%s, %s, %s, %s)"
                        .formatted(list(3, this::number), list(3, this::leaf), relation(), leaf());
            case 3 -> "element(%s, %s, %s)".formatted(variable(), list(3, this::leaf), leaf());
            case 4 -> "tuples_in([%s], %s)".formatted(distinct(2), list(12, () -> list(2, this::number)));
            case 5 -> "global_cardinality(%s, [0-_, 1-%s, 2-_, 3-_])".formatted(distinct(3), pick("_", "1", "2", "0"));
            case 6 -> "chain(%s, %s)".formatted(list(3, this::leaf), pick("#<", "#>", "#=<", "#>=", "#="));
            case 7 -> "lex_chain(%s)".formatted(list(2, () -> list(2, this::leaf)));
            case 8 -> "zcompare(%s, %s, %s)".formatted(pick("<", "=", ">", "_"), leaf(), leaf());
            case 9 -> pick(variable() + " = " + leaf(), "circuit(" + distinct(2 + random.nextInt(2)) + ")");
            case 10 ->
                "automaton(%s, [source(a), sink(b)], %s)"
                        .formatted(
                                distinct(2),
                                list(14, () -> "arc(%s, %s, %s)".formatted(pick("a", "b"), number(), pick("a", "b"))));
            case 11, 12, 13, 14 -> connective(1);
            default -> comparison(2);
        };
    }

    private String connective(int depth) {
        Supplier<String> operand = () -> depth > 0 && random.nextInt(3) == 0
                ? connective(depth - 1)
                : random.nextInt(6) == 0 ? "(" + variable() + " in " + domain() + ")" : comparison(1);
        return random.nextInt(8) == 0
                ? "(#\\ " + operand.get() + ")"
                : "(" + operand.get() + " " + pick("#<==>", "#==>", "#<==", "#\\/", "#/\\", "#\\") + " " + operand.get()
                        + ")";
    }

    private String comparison(int depth) {
        return "(" + expression(depth) + " " + relation() + " " + expression(random.nextInt(depth + 1)) + ")";
    }

    private String expression(int depth) {
        if (depth == 0 || random.nextInt(6) == 0) {
            return leaf();
        }
        return switch (random.nextInt(10)) {
            case 0 -> pick("abs", "-") + "(" + expression(depth - 1) + ")";
            case 1 -> pick("min", "max") + "(" + expression(depth - 1) + ", " + expression(depth - 1) + ")";
            case 2 -> "(" + leaf() + " ^ " + pick("2", "3", "abs(" + variable() + ")") + ")";
            default ->
                "(" + expression(depth - 1) + " " + pick("+", "+", "-", "-", "*", "*", "//", "div", "mod", "rem") + " "
                        + expression(depth - 1) + ")";
        };
    }

    private String domain() {
        int low = random.nextInt(6) - 3;
        String range = "(" + low + ")..(" + (low + 1 + random.nextInt(4)) + ")";
        return random.nextInt(4) == 0 ? range + " \\/ " + number() : range;
    }

    private String distinct(int count) {
        List<String> shuffled = new ArrayList<>(VARIABLES);
        Collections.shuffle(shuffled, random);
        return shuffled.subList(0, count).toString();
    }

    private String list(int size, Supplier<String> item) {
        return Stream.generate(item).limit(size).toList().toString();
    }

    private String relation() {
        return pick("#=", "#=", "#\\=", "#<", "#>", "#=<", "#>=");
    }

    private String leaf() {
        return random.nextInt(4) == 0 ? number() : variable();
    }

    private String variable() {
        return VARIABLES.get(random.nextInt(VARIABLES.size()));
    }

    private String number() {
        return "(" + (random.nextInt(7) - 2) + ")";
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
