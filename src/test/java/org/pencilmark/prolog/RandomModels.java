package org.pencilmark.prolog;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Seeded random models made of the constraints that published ones use, to compare the order of their answers. */
final class RandomModels {
    private static final List<String> VARIABLES = List.of("A", "B", "C", "D", "E", "F");
    private static final Pattern PLACE = Pattern.compile("[$@~]");

    /** $ is a variable that the constraint has not used yet, @ a small number, and ~ a relation. */
    private static final List<String> FORMS = """
            all_different([$,$,$,$])
            all_distinct([$,$,$,$])
            $ ~ $
            $ ~ $ + @
            $ + @ ~ $ + @
            $ + $ ~ $
            $ - $ ~ @
            $ + $ ~ @ + @
            $ + $ + $ ~ $ + $
            @*$ + @*$ ~ @*$ + @
            10*$ + $ ~ 10*$ + @*$
            $ ~ @*$
            $ * $ ~ $
            $ * $ + $ ~ $ + @
            $^2 ~ $ + $
            abs($ - $) ~ @
            abs($ - $) ~ $
            $ ~ max($, $)
            $ ~ min($, $)
            $ mod (@ + 1) ~ $
            ($ + $) mod 2 #= 0
            $ // @ ~ $
            $ div @ ~ $
            $ mod $ #= 0
            sum([$,$,$], ~, 7)
            sum([$,$,$], ~, $)
            scalar_product([@,@,@], [$,$,$], ~, 15)
            element($, [$,$,$,@], $)
            element($, [@,@,@,@,@], $)
            element(@, [$,$,$,$], $)
            tuples_in([[$,$]], [[1,2],[2,3],[3,1],[@,@],[@,@],[4,@],[0,@]])
            $ ~ $ #\\/ $ ~ $
            $ ~ @ #==> $ ~ $
            $ ~ $ #<==> $ ~ @
            $ + @ #=< $ #\\/ $ + @ #=< $
            ($ #\\= 0 #/\\ $ #\\= 0) #==> $ #\\= $
            $ ~ @ #\\ $ ~ $
            #\\ ($ ~ $ #/\\ $ in 1..3)
            ($ #= 1 #<==> $ #> 2) #\\/ $ mod 2 #= 0
            count([$,$,$,$], @, $)
            global_cardinality([$,$,$,$], [1-$,2-1,3-_,4-_])
            circuit([$,$,$,$,$])
            chain([$,$,$], #=<)
            chain([$,$,$], #<)
            lex_chain([[$,$],[$,$]])
            serialized([$,$,$], [1,2,1])
            cumulative([task($,2,_,1,_), task($,1,_,2,_), task($,2,_,1,_)], [limit(2)])
            disjoint2([r($,2,$,1), r($,1,$,2)])
            zcompare(_, $, $)
            automaton([$,$,$], [source(a),sink(a)], [arc(a,1,a),arc(a,2,b),arc(a,3,b),arc(b,@,a),arc(b,2,a)])
            """.lines().toList();

    private final Random random;

    RandomModels(long seed) {
        random = new Random(seed);
    }

    /** One file, whose {@code main} prints a line for each model: its number, its options and its first 25 answers. */
    String file(int count) {
        StringBuilder text = new StringBuilder("""
                :- use_module(library(clpfd)).
                main :- forall(options(N, Options),
                               ( findall(Vs, limit(25, answer(N, Options, Vs)), All), print(N-Options-All), nl )).
                answer(N, Options, Vs) :- model(N, Vs), maplist(spelt(Vs), Options, Full), labeling(Full, Vs).
                spelt([A,B,_,D|_], Option, Full) :- ( Option = best(Way) -> Full =.. [Way, A + 2*B - D] ; Full = Option ).
                count(Xs, Value, Count) :- foldl(tally(Value), Xs, 0, Count).
                tally(Value, X, Before, After) :- B in 0..1, X #= Value #<==> B #= 1, After #= Before + B.
                :- discontiguous model/2, options/2.
                """);
        for (int number = 1; number <= count; number++) {
            String domains = VARIABLES.stream()
                    .map(variable ->
                            variable + " in " + pick("0..4", "1..5", "1..5", "1..5", "1..5", "0..6", "0..1", "2"))
                    .collect(Collectors.joining(", "));
            String constraints = Stream.generate(this::constraint)
                    .limit(2 + random.nextInt(3))
                    .collect(Collectors.joining(", "));
            text.append("model(%d, %s) :- %s, %s.%n".formatted(number, VARIABLES, domains, constraints));
            text.append("options(%d, [%s, %s, %s%s]).%n"
                    .formatted(
                            number,
                            pick("ffc", "ffc", "ff", "ff", "min", "max"),
                            pick("up", "up", "down"),
                            pick("step", "enum", "bisect"),
                            random.nextInt(8) == 0 ? ", best(" + pick("min", "max") + ")" : ""));
        }
        return text.toString();
    }

    private String constraint() {
        List<String> unused = new ArrayList<>(VARIABLES);
        Collections.shuffle(unused, random);
        return PLACE.matcher(FORMS.get(random.nextInt(FORMS.size()))).replaceAll(place -> switch (place.group()) {
            case "$" -> unused.remove(0);
            case "@" -> String.valueOf(1 + random.nextInt(4));
            default -> pick("#=", "#=", "#=", "#\\\\=", "#<", "#>", "#=<", "#>=");
        });
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
