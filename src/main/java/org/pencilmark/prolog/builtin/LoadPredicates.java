package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.engine.Procedure;
import org.pencilmark.prolog.engine.PrologModule;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.puzzle.Words;

/** The predicates that load files and import from them, and those that speak of the file that is being loaded. */
final class LoadPredicates extends PredicateGroup {
    /** What is always loaded, or has no effect on what a program computes. */
    private static final Set<String> LIBRARIES = Set.of("""
            clpfd clp/clpfd lists apply apply_macros yall pairs aggregate assoc ordsets dif when error random statistics \
            readutil pure_input pio filesex writef listing edinburgh \
            solution_sequences strings debug between format dcg/basics gensym option main plunit tabling time \
            dcg/high_order heaps rbtrees ugraphs nb_set hashtable occurs terms varnumbers sort prolog_code backcomp ctypes \
            charsio codesio""".split(" ", -1));

    private static final Term EVERYTHING = new Compound("except", Atom.NIL);

    private final Loader loader;

    LoadPredicates(Machine machine, Loader loader) {
        super(machine);
        this.loader = loader;
    }

    void install() {
        action("consult", 1, goal -> load(goal, EVERYTHING, true));
        action("ensure_loaded", 1, goal -> load(goal, EVERYTHING, false));
        action("use_module", 1, goal -> load(goal, EVERYTHING, false));
        action("use_module", 2, goal -> load(goal, goal.arg(1), false));
        action("reexport", 2, goal -> load(goal, goal.arg(1), false).forEach(goal.context()::export));
        action("include", 1, goal -> loader.include(file(goal.arg(0)), source(goal)));
        define(
                "exists_source",
                1,
                goal -> library(goal.arg(0))
                        .map(LIBRARIES::contains)
                        .orElseGet(() -> find(goal.arg(0)).isPresent()));
        define("initialization", 1, goal -> {
            loader.current()
                    .ifPresent(source -> loader.later(source, goal.context().qualify(goal.arg(0))));
            return loader.current().isPresent() || machine.call(goal.arg(0));
        });
        action("$start_module", 1, goal -> loader.startModule(source(goal), module(goal.arg(0))));
        action("$start_part", 1, goal -> {
            module(goal.arg(0)).declare(source(goal).module);
            source(goal).module = module(goal.arg(0));
        });
        action("$resume_module", 1, goal -> source(goal).module = module(goal.arg(0)));
        function("$with_hook", 2, goal -> {
            return Terms.listOf(loader.withHook(goal.context(), Terms.atom(goal.arg(0))), PrologModule::name);
        });
        define("prolog_load_context", 2, goal -> {
            return machine.each(
                    Compound.pair(goal.arg(0), goal.arg(1)),
                    loader.current().stream().flatMap(LoadPredicates::facts));
        });
        define(
                "source_location",
                2,
                goal -> loader.current()
                        .filter(source -> unify(goal.arg(0), new Atom(source.name))
                                && unify(goal.arg(1), new Int(source.line(source.offset))))
                        .isPresent());
    }

    private static Stream<Term> facts(OpenSource source) {
        Stream.Builder<Term> facts = Stream.builder();
        facts.add(Compound.pair(new Atom("module"), source.module.name()));
        if (source.file != null) {
            Path file = source.file.toAbsolutePath().normalize();
            facts.add(Compound.pair(new Atom("source"), new Atom(source.origin.toString())));
            facts.add(Compound.pair(new Atom("file"), new Atom(file.toString())));
            facts.add(Compound.pair(new Atom("directory"), new Atom(String.valueOf(file.getParent()))));
        }
        return facts.build();
    }

    private PrologModule module(Term name) {
        return database.module(Terms.atom(name));
    }

    private OpenSource source(Goal directive) {
        return loader.current()
                .orElseThrow(() -> Errors.permission("call", "directive_outside_a_file", directive.toTerm()));
    }

    /** Loads the files of a goal's first argument. Returns the entries that were imported. */
    private List<Procedure> load(Goal goal, Term imports, boolean again) {
        List<Procedure> imported = new ArrayList<>();
        Indicator.forEachItem(goal.arg(0), goal.context(), item -> {
            Optional<String> library = library(item.term());
            library.filter(name -> !LIBRARIES.contains(name))
                    .ifPresent(name -> loader.warn("there is no library(" + Words.printable(name) + ") here"));
            Optional<PrologModule> from = library.isPresent()
                    ? Optional.of(database.library())
                    : loader.load(file(item.term()), item.module(), again);
            from.ifPresent(module -> selection(module, imports).forEach((alias, exported) -> {
                loader.importAs(alias.name(), exported, item.module());
                imported.add(item.module().procedure(alias.name(), alias.arity()));
            }));
        });
        return imported;
    }

    /** What a list of imports, or {@code except} of such a list, takes from a module, by the names that they get. */
    private static Map<Indicator, Procedure> selection(PrologModule from, Term imports) {
        Map<Indicator, Procedure> chosen = new LinkedHashMap<>();
        boolean except = imports instanceof Compound wrapper && wrapper.is("except", 1);
        if (except) {
            from.exports().forEach(each -> chosen.put(new Indicator(from, each.name(), each.arity()), each));
        }
        for (Term item : Terms.items(except ? ((Compound) imports).arg(0) : imports)) {
            if (item instanceof Compound renamed && renamed.is("as", 2)) {
                Indicator original = Indicator.of(from.strip(renamed.arg(0)));
                chosen.remove(original);
                chosen.put(
                        new Indicator(from, Terms.atom(renamed.arg(1)), original.arity()),
                        original.entry().effective());
            } else if (!(item instanceof Compound operator && operator.is("op", 3))) {
                Indicator named = Indicator.of(from.strip(item));
                chosen.compute(named, (same, old) -> except || from.isLibrary() ? null : named.entry());
            }
        }
        return chosen;
    }

    private static Optional<String> library(Term name) {
        return name instanceof Compound library && library.is("library", 1)
                ? Optional.of(path(library.arg(0)))
                : Optional.empty();
    }

    /** Of a text, or of segments such as {@code parts/left}. */
    private static String path(Term name) {
        if (name instanceof Compound segments && segments.is("/", 2)) {
            return path(segments.arg(0)) + "/" + path(segments.arg(1));
        } else if (name instanceof Compound) {
            throw Errors.existence("source_sink", name);
        }
        return Terms.text(name);
    }

    private Path file(Term name) {
        return find(name).orElseThrow(() -> Errors.existence("source_sink", name));
    }

    /** Beside the file that is being loaded, or else in the current folder. */
    private Optional<Path> find(Term name) {
        String path = path(name);
        return Stream.concat(loader.current().map(source -> source.file).stream(), Stream.of(Path.of("")))
                .filter(beside -> !path.contains("\0"))
                .flatMap(beside -> Stream.of(".pl", "", ".prolog").map(ending -> beside.resolveSibling(path + ending)))
                .filter(Files::isRegularFile)
                .findFirst();
    }
}
