package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.pencilmark.format.TextInput;
import org.pencilmark.prolog.clp.Clpfd;
import org.pencilmark.prolog.engine.Database;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.syntax.Operators;
import org.pencilmark.prolog.syntax.Parser;
import org.pencilmark.prolog.term.Str;

/** Gives a machine all its predicates: those in Java, and those of the .pl files beside this class. */
public final class Library {
    private static final List<String> FILES = List.of(
            "control", "error", "lists", "solutions", "text", "grammar", "clpfd", "random", "option", "debug", "terms");

    /** The text of the clauses by the name that they start with. Reading them all would be a tenth of the start-up. */
    private static final Map<String, String> TEXTS = split();

    /** Those that have been read. They are only ever copied, so all machines share them. */
    private static final Map<String, List<Term>> CLAUSES = new ConcurrentHashMap<>();

    private static final Operators OPERATORS = new Operators();

    private Library() {}

    /** Returns the constraint library, for its count of decisions. */
    public static Clpfd install(Machine machine, Streams streams, long seed) {
        Database database = machine.database();
        Random random = new Random(seed);
        Arithmetic arithmetic = new Arithmetic(random);
        new TermPredicates(machine).install(arithmetic);
        new ListPredicates(machine).install();
        new TextPredicates(machine).install();
        new StatePredicates(machine).install(random);
        streams.install(arithmetic);
        TEXTS.keySet().forEach(name -> database.defineLater(name, () -> CLAUSES.computeIfAbsent(name, Library::read)));
        return Clpfd.install(machine);
    }

    /** In these files a clause starts a line with its name, and its further lines are indented. */
    private static Map<String, String> split() {
        Map<String, String> texts = new HashMap<>();
        String name = "";
        for (String file : FILES) {
            for (String line : TextInput.resource(Library.class, file + ".pl").split("\n", -1)) {
                if (!line.isEmpty() && line.charAt(0) != '%') {
                    name = line.charAt(0) == ' ' ? name : nameAtStart(line);
                    texts.merge(name, line + "\n", String::concat);
                }
            }
        }
        return texts;
    }

    private static String nameAtStart(String line) {
        int end = 1;
        while ("( .".indexOf(line.charAt(end)) < 0) {
            end++;
        }
        return line.substring(0, end).replace("'", "");
    }

    private static List<Term> read(String name) {
        Parser parser = new Parser(Objects.requireNonNull(TEXTS.get(name)), OPERATORS, Str::new);
        return Stream.generate(parser::next)
                .takeWhile(Optional::isPresent)
                .map(read -> read.get().term())
                .toList();
    }
}
