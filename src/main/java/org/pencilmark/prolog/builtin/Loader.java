package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.format.TextInput;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.engine.Procedure;
import org.pencilmark.prolog.engine.Query;
import org.pencilmark.prolog.syntax.Parser;
import org.pencilmark.prolog.syntax.SyntaxException;
import org.pencilmark.prolog.syntax.TermWriter;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Copier;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.PrologException;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;
import org.pencilmark.puzzle.Words;

/** Consults programs. A faulty clause is reported with its file and line, and the rest is still loaded. */
public final class Loader extends PredicateGroup {
    private static final int MOST_BYTES = 16 << 20;
    private static final int MOST_ERRORS = 20;

    /** What is always loaded, or has no effect on what a program computes. */
    private static final Set<String> LIBRARIES = Set.of(
            "clpfd",
            "lists",
            "apply",
            "apply_macros",
            "yall",
            "pairs",
            "aggregate",
            "assoc",
            "ordsets",
            "dif",
            "when",
            "error",
            "random",
            "statistics",
            "solution_sequences",
            "strings",
            "debug",
            "between",
            "format",
            "dcg/basics",
            "gensym",
            "option",
            "main",
            "plunit",
            "clp/clpfd");

    private final Streams streams;
    private final List<String> errors = new ArrayList<>();
    private final Deque<Source> sources = new ArrayDeque<>();

    /** The procedures that each file defined, which consulting it again replaces. */
    private final Map<Path, Set<Procedure>> defined = new HashMap<>();

    /** A text that is being consulted. */
    private static final class Source {
        final String name;
        final String text;
        final @Nullable Path file;
        final Set<Procedure> procedures = new HashSet<>();
        final List<Runnable> afterwards = new ArrayList<>();
        final ConditionalCompilation conditions = new ConditionalCompilation();
        int offset;

        Source(String name, String text, @Nullable Path file) {
            this.name = name;
            this.text = text;
            this.file = file;
        }

        String at(int position) {
            return name + ":"
                    + (1 + text.chars().limit(position).filter(c -> c == '\n').count()) + ": ";
        }
    }

    public Loader(Machine machine, Streams streams) {
        super(machine);
        this.streams = streams;
        action("consult", 1, goal -> include(goal.arg(0), true));
        action("ensure_loaded", 1, goal -> include(goal.arg(0), false));
        action("use_module", 1, goal -> include(goal.arg(0), false));
        define("initialization", 1, goal -> {
            Source source = sources.peek();
            if (source == null) {
                return machine.call(goal.arg(0));
            }
            Term later = new Copier().copy(goal.arg(0));
            int offset = source.offset;
            return source.afterwards.add(() -> attempt(source, offset, () -> direct(source, offset, later)));
        });
    }

    /** The text of a program file, however an editor saved it. */
    public static String read(Path file) {
        try {
            return TextInput.readAll(file, MOST_BYTES);
        } catch (IOException e) {
            throw TextInput.failure(file, e);
        }
    }

    /** Returns the errors, each with its place. Other files are looked for beside {@code file}, if there is one. */
    public List<String> consult(String name, String text, @Nullable Path file) {
        load(new Source(name, text, file));
        List<String> found = List.copyOf(errors);
        errors.clear();
        return found;
    }

    private void include(Term what, boolean again) {
        if (Terms.isList(what)) {
            Terms.items(what).forEach(item -> include(item, again));
        } else if (what instanceof Compound library && library.is("library", 1)) {
            String name = TermWriter.text(machine.operators(), Set.of(), library.arg(0));
            if (!LIBRARIES.contains(name)) {
                Source source = sources.peek();
                streams.warn((source == null ? "" : source.at(source.offset)) + "warning: there is no library("
                        + Words.printable(name) + ") here");
            }
        } else {
            Path file = find(what);
            boolean loading = sources.stream()
                    .anyMatch(open -> open.file != null && key(open.file).equals(key(file)));
            if (!loading && (again || !defined.containsKey(key(file)))) {
                load(new Source(file.toString(), read(file), file));
            }
            if (sources.isEmpty()) {
                errors.forEach(streams::warn);
                errors.clear();
            }
        }
    }

    private Path find(Term name) {
        Source source = sources.peek();
        Path beside = source == null || source.file == null ? Path.of("") : source.file;
        return Stream.of(".pl", "")
                .map(ending -> Terms.text(name) + ending)
                .filter(path -> !path.contains("\0"))
                .map(beside::resolveSibling)
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() -> Errors.existence("source_sink", name));
    }

    private static Path key(Path file) {
        return file.toAbsolutePath().normalize();
    }

    private void load(Source source) {
        if (source.file != null) {
            Optional.ofNullable(defined.put(key(source.file), source.procedures))
                    .ifPresent(old -> old.forEach(Procedure::clear));
        }
        sources.push(source);
        try {
            Parser parser = machine.parser(source.text);
            boolean more = true;
            while (more && errors.size() < MOST_ERRORS) {
                more = loadNext(source, parser);
            }
        } finally {
            sources.pop();
        }
        if (source.conditions.isOpen()) {
            errors.add(source.at(source.offset) + "an :- if has no :- endif");
        }
        if (errors.isEmpty()) {
            source.afterwards.forEach(Runnable::run);
        }
    }

    private boolean loadNext(Source source, Parser parser) {
        try {
            Optional<Parser.Read> next = parser.next().filter(read -> !Atom.is(read.term(), "end_of_file"));
            next.ifPresent(read -> {
                source.offset = read.offset();
                attempt(source, read.offset(), () -> add(source, read.term()));
            });
            return next.isPresent();
        } catch (SyntaxException e) {
            errors.add(
                    source.at(Math.min(e.offset(), source.text.stripTrailing().length())) + "syntax error: "
                            + e.getMessage());
            return true;
        }
    }

    private void attempt(Source source, int offset, Runnable work) {
        try {
            work.run();
        } catch (PrologException e) {
            errors.add(source.at(offset) + Messages.describe(machine, e.ball()));
        } catch (StackOverflowError e) {
            errors.add(source.at(offset) + "the clause is nested too deeply");
        }
    }

    private void add(Source source, Term term) {
        if (source.conditions.take(term, this::holds)) {
            return;
        }
        if (term instanceof Compound directive && (directive.is(":-", 1) || directive.is("?-", 1))) {
            direct(source, source.offset, directive.arg(0));
        } else if (term instanceof Compound grammar && grammar.is("-->", 2)) {
            Variable clause = Variable.create();
            try (Query translation = machine.open(new Compound("dcg_translate_rule", grammar, clause))) {
                if (!translation.next()) {
                    throw Errors.type("grammar_rule", grammar);
                }
                source.procedures.add(database.consult(clause));
            }
        } else {
            source.procedures.add(database.consult(term));
        }
    }

    private void direct(Source source, int offset, Term goal) {
        if (!holds(goal)) {
            streams.warn(source.at(offset) + "warning: this directive failed");
        }
    }

    private boolean holds(Term goal) {
        try (Query query = machine.open(goal)) {
            return query.next();
        }
    }
}
