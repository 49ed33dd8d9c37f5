package org.pencilmark.prolog.builtin;

import alice.tuprolog.Struct;
import alice.tuprolog.Term;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import org.pencilmark.prolog.clp.Clpfd;
import org.pencilmark.prolog.clp.Scorer;
import org.pencilmark.prolog.engine.Database;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.syntax.Operators;
import org.pencilmark.prolog.syntax.Parser;
import org.pencilmark.prolog.term.Str;

/** Gives a machine all its predicates: those in Java, and those of the .pl files beside this class. */
public final class Library {
    private static final List<String> FILES = List.of("control", "lists", "solutions", "text", "grammar", "clpfd");

    /** The clauses by predicate. They are only ever copied, so all machines share them. */
    private static final Collection<List<Term>> CLAUSES = read();

    private Library() {}

    /** Returns the constraint library, for its count of decisions. */
    public static Clpfd install(Machine machine, Streams streams, Scorer scorer, long seed) {
        Database database = machine.database();
        Random random = new Random(seed);
        Arithmetic arithmetic = new Arithmetic(random);
        arithmetic.install(database);
        TermPredicates.install(database);
        ListPredicates.install(database);
        TextPredicates.install(database);
        StatePredicates.install(database, random);
        streams.install(database, arithmetic);
        for (List<Term> clauses : CLAUSES) {
            Struct head = head(clauses.get(0));
            database.define(head.getName(), head.getArity(), clauses);
        }
        return Clpfd.install(machine, scorer);
    }

    /** The text of a file in the jar, by its path from this class. */
    public static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Library.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Collection<List<Term>> read() {
        Map<String, List<Term>> byPredicate = new HashMap<>();
        Operators operators = new Operators();
        for (String file : FILES) {
            Parser parser = new Parser(resource(file + ".pl"), operators, Str::new);
            for (Optional<Parser.Read> read = parser.next(); read.isPresent(); read = parser.next()) {
                Struct head = head(read.get().term());
                byPredicate
                        .computeIfAbsent(head.getName() + "/" + head.getArity(), key -> new ArrayList<>())
                        .add(read.get().term());
            }
        }
        return byPredicate.values();
    }

    private static Struct head(Term clause) {
        return (Struct) Database.asRule(clause).arg(0);
    }
}
