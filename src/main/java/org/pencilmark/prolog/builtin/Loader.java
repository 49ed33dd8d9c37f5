package org.pencilmark.prolog.builtin;

import alice.tuprolog.Struct;
import alice.tuprolog.Term;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pencilmark.format.TextInput;
import org.pencilmark.prolog.engine.Clause;
import org.pencilmark.prolog.engine.ClauseParts;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.engine.Procedure;
import org.pencilmark.prolog.engine.Procedure.Declared;
import org.pencilmark.prolog.engine.PrologModule;
import org.pencilmark.prolog.engine.Query;
import org.pencilmark.prolog.syntax.Parser;
import org.pencilmark.prolog.syntax.SyntaxException;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Copier;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.PrologException;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/** Consults programs. A faulty clause is reported with its file and line, and the rest is still loaded. */
public final class Loader extends PredicateGroup {
    /** The limit on a program. */
    public static final int MOST_BYTES = 16 << 20;

    private static final int MOST_ERRORS = 20;

    /** The predicates that any file may add a clause to. */
    private static final Set<String> HOOKS = Set.of("term_expansion", "goal_expansion", "portray", "message_hook");

    private final Streams streams;
    private final List<String> errors = new ArrayList<>();
    private final Deque<OpenSource> sources = new ArrayDeque<>();

    /** By origin, all that has been loaded, with the module that it declared. */
    private final Map<Object, Optional<PrologModule>> loaded = new HashMap<>();

    public Loader(Machine machine, Streams streams) {
        super(machine);
        this.streams = streams;
        new LoadPredicates(machine, this).install();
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
        OpenSource source = new OpenSource(name, text, file, file == null ? name : origin(file), database.user());
        errors.clear();
        load(source)
                .ifPresent(module -> module.exports().forEach(each -> importAs(each.name(), each, database.user())));
        List<String> found = List.copyOf(errors);
        errors.clear();
        return found;
    }

    /** The text that is being consulted, if any. */
    Optional<OpenSource> current() {
        return Optional.ofNullable(sources.peek());
    }

    /** Loads a file unless it is being loaded, or need not be again. Returns the module that it declares, if any. */
    Optional<PrologModule> load(Path file, PrologModule into, boolean again) {
        Object origin = origin(file);
        if (!isLoading(file) && (again || !loaded.containsKey(origin))) {
            load(new OpenSource(file.toString(), read(file), file, origin, into));
        }
        if (sources.isEmpty()) {
            errors.forEach(streams::warn);
            errors.clear();
        }
        return loaded.getOrDefault(origin, Optional.empty());
    }

    /** Reads a file as if its text stood in the one that is being consulted. */
    void include(Path file, OpenSource outer) {
        if (isLoading(file)) {
            throw Errors.permission("include", "source_sink", new Atom(file.toString()));
        }
        OpenSource source = new OpenSource(file.toString(), read(file), file, outer.origin, outer.module);
        readClauses(source);
        outer.module = source.module;
        outer.afterwards.addAll(source.afterwards);
    }

    /** The rest of the text belongs to the module. */
    void startModule(OpenSource source, PrologModule module) {
        module.declare(database.user());
        source.module = module;
        loaded.put(source.origin, Optional.of(module));
    }

    /** Runs a goal once the text is loaded. */
    void later(OpenSource source, Term goal) {
        Term copy = new Copier().copy(goal);
        int offset = source.offset;
        source.afterwards.add(() -> attempt(source, offset, () -> direct(source, offset, copy)));
    }

    void importAs(String name, Procedure exported, PrologModule into) {
        if (!into.importAs(name, exported)) {
            warn(show(exported) + " is not imported, since "
                    + show(into.procedure(name, exported.arity()).effective()) + " has been");
        }
    }

    void warn(String warning) {
        streams.warn(current().map(source -> source.at(source.offset)).orElse("") + "warning: " + warning);
    }

    /** Those of a module and the ones that it sees which have clauses for a hook, the nearest first. */
    List<PrologModule> withHook(PrologModule module, String hook) {
        return module.lineage().stream()
                .filter(each -> each.procedure(hook, 2).clauses().size() > 0)
                .toList();
    }

    private boolean isLoading(Path file) {
        return sources.stream()
                .anyMatch(open -> open.file != null && origin(open.file).equals(origin(file)));
    }

    private static Path origin(Path file) {
        return file.toAbsolutePath().normalize();
    }

    private Optional<PrologModule> load(OpenSource source) {
        if (loaded.put(source.origin, Optional.empty()) != null && source.file != null) {
            database.unload(source.origin);
            machine.holds(new Atom("abolish_all_tables"));
        }
        Term quotes = machine.flags().getOrDefault("double_quotes", Atom.NIL);
        readClauses(source);
        if (errors.isEmpty()) {
            source.afterwards.forEach(Runnable::run);
        }
        Optional<PrologModule> declared = loaded.getOrDefault(source.origin, Optional.empty());
        declared.ifPresent(module -> machine.flags().put("double_quotes", quotes));
        return declared;
    }

    private void readClauses(OpenSource source) {
        sources.push(source);
        try {
            Parser parser = machine.parser(source.text);
            boolean more = true;
            while (more && errors.size() < MOST_ERRORS) {
                more = readNext(source, parser);
            }
        } finally {
            sources.pop();
        }
        if (source.conditions.isOpen()) {
            errors.add(source.at(source.offset) + "an :- if has no :- endif");
        }
    }

    private boolean readNext(OpenSource source, Parser parser) {
        try {
            Optional<Parser.Read> next = parser.next().filter(read -> !Atom.is(read.term(), "end_of_file"));
            next.ifPresent(read -> {
                source.offset = read.offset();
                attempt(source, read.offset(), () -> expandAndAdd(source, read.term(), read.names()));
            });
            return next.isPresent();
        } catch (SyntaxException e) {
            // A branch that is not taken may be written for another Prolog.
            if (!source.conditions.isSkipping()) {
                errors.add(source.at(
                                Math.min(e.offset(), source.text.stripTrailing().length())) + "syntax error: "
                        + e.getMessage());
            }
            return true;
        }
    }

    private void attempt(OpenSource source, int offset, Runnable work) {
        try {
            work.run();
        } catch (PrologException e) {
            errors.add(source.at(offset) + Messages.describe(machine, e.ball()));
        } catch (StackOverflowError e) {
            errors.add(source.at(offset) + "the clause is nested too deeply");
        }
    }

    private void expandAndAdd(OpenSource source, Term term, Map<String, Variable> names) {
        PrologModule module = source.module;
        if (source.conditions.take(term, goal -> machine.holds(module.qualify(goal)))) {
            return;
        }
        boolean plain = !(term instanceof Compound rule && rule.is("-->", 2))
                && withHook(module, "term_expansion").isEmpty()
                && withHook(module, "goal_expansion").isEmpty();
        Term expanded = term;
        if (!plain) {
            Variable result = Variable.create();
            try (Query expansion = machine.open(module.qualify(new Compound("$expand_term", term, result)))) {
                if (!expansion.next()) {
                    throw Errors.type("grammar_rule", term);
                }
                expanded = new Copier().copy(result);
            }
        }
        for (Term clause : Terms.isList(expanded) ? Terms.items(expanded) : List.of(expanded)) {
            add(source, clause, plain ? names : Map.of());
        }
    }

    private void add(OpenSource source, Term term, Map<String, Variable> names) {
        if (term instanceof Compound directive && (directive.is(":-", 1) || directive.is("?-", 1))) {
            direct(source, source.offset, source.module.qualify(directive.arg(0)));
            return;
        }
        ClauseParts parts = ClauseParts.of(term, source.module);
        Struct head = parts.head().callable();
        Procedure procedure = database.own(parts.head().module(), head.getName(), head.getArity());
        if (source.procedures.add(procedure)
                && source.file != null
                && parts.head().module() == source.module) {
            takeOver(procedure, source);
        }
        database.consult(procedure, parts, source.origin).keepWritten(term, names);
    }

    /** A file's definition replaces another file's, unless the predicate is meant to be shared. */
    private void takeOver(Procedure procedure, OpenSource source) {
        if (procedure.isDynamic() || procedure.is(Declared.MULTIFILE) || HOOKS.contains(procedure.name())) {
            return;
        }
        List<Clause> others = procedure.clauses().toList().stream()
                .filter(clause -> clause.origin() instanceof Path file && !file.equals(source.origin))
                .toList();
        if (!others.isEmpty()) {
            others.forEach(Clause::erase);
            warn("this replaces " + show(procedure) + " of " + others.get(0).origin()
                    + "; to add to it, declare it multifile");
        }
    }

    private void direct(OpenSource source, int offset, Term goal) {
        if (!machine.holds(goal)) {
            streams.warn(source.at(offset) + "warning: this directive failed");
        }
    }

    private String show(Procedure procedure) {
        return Messages.show(machine, procedure.indicator());
    }
}
