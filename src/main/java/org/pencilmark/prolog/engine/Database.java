package org.pencilmark.prolog.engine;

import alice.tuprolog.Term;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pencilmark.prolog.engine.Procedure.Declared;
import org.pencilmark.prolog.engine.PrologModule.Qualified;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;

/**
 * The modules, and which of their predicates a name stands for. A program's definition hides the library's, but the
 * library goes on calling its own, so a program is free to define append/3 or sum/3.
 */
public final class Database {
    /** What ISO Prolog defines, and what the compiling of bodies relies on. */
    private static final Set<String> RESERVED = Set.of("""
            ,/2 ;/2 ->/2 *->/2 !/0 \\+/1 true/0 fail/0 false/0 call/1 catch/3 throw/1 =/2 \\=/2 ==/2 \\==/2 @</2 @>/2 \
            @=</2 @>=/2 </2 >/2 =</2 >=/2 =:=/2 =\\=/2 is/2 =../2 var/1 nonvar/1 atom/1 number/1 atomic/1 integer/1 \
            float/1 compound/1 callable/1 functor/3 arg/3 copy_term/2 compare/3 findall/3 bagof/3 setof/3 asserta/1 \
            assertz/1 retract/1 clause/2 length/2 sort/2 keysort/2 atom_length/2 atom_concat/3 atom_chars/2 \
            atom_codes/2 sub_atom/5 write/1 nl/0 once/1 op/3 halt/0 halt/1 |/2 :-/1 :-/2 ?-/1 -->/2 =>/2""".split(" ", -1));

    /** The part of the library that is written in Prolog. */
    public interface LibraryText {
        /** The clauses of all the predicates of one name. They are not changed. */
        List<Term> clauses(String name);

        Set<String> names();
    }

    private final Map<String, PrologModule> modules = new LinkedHashMap<>();
    private final PrologModule library = module(PrologModule.LIBRARY);
    private final PrologModule user = module(PrologModule.USER);
    private final LibraryText text;
    private final Deque<Runnable> deferred = new ArrayDeque<>();
    private int definitions;
    private long changes;

    Database(LibraryText text) {
        this.text = text;
    }

    public PrologModule user() {
        return user;
    }

    public PrologModule library() {
        return library;
    }

    /** The module of a name, which is made if need be. */
    public PrologModule module(String name) {
        return modules.computeIfAbsent(name, fresh -> new PrologModule(this, name));
    }

    public Collection<PrologModule> modules() {
        return modules.values();
    }

    public void builtin(String name, int arity, Predicate<Goal> implementation) {
        library.procedure(name, arity).define(implementation);
    }

    /** Puts off defining some built-ins until a name is not found in the library, which spares the start-up. */
    public void defer(Runnable install) {
        deferred.add(install);
    }

    /** The procedure that a clause or a declaration in a module is for: its own, if it may have one of that name. */
    public Procedure own(PrologModule module, String name, int arity) {
        if (RESERVED.contains(name + "/" + arity) || (module.isLibrary() && fromLibrary(name, arity) != null)) {
            throw Errors.permission("modify", "static_procedure", Compound.indicator(name, arity));
        }
        changes++;
        return (module.isLibrary() ? user : module).procedure(name, arity);
    }

    /** Adds a clause that was read from a text, which {@code origin} stands for. */
    public Clause consult(Procedure procedure, ClauseParts clause, Object origin) {
        return add(procedure, clause, false, origin);
    }

    public Clause assertClause(Term clause, PrologModule context, boolean atFront) {
        ClauseParts rule = ClauseParts.of(clause, context);
        Procedure procedure = changeable(rule.head(), context);
        Clause added = add(procedure, rule, atFront, null);
        procedure.makeDynamic();
        return added;
    }

    /** The procedure whose clauses assert and retract change for a head. It is dynamic or undefined. */
    public Procedure changeable(Qualified head, PrologModule context) {
        Procedure procedure = head.procedure();
        if (!procedure.isDefined() || procedure.module().isLibrary()) {
            Procedure seen = procedure.effective();
            boolean shared = procedure.imported() != null || (head.module() == context && seen.is(Declared.DYNAMIC));
            procedure = shared ? seen : own(head.module(), procedure.name(), procedure.arity());
        }
        if (procedure.isDefined() && !procedure.isDynamic()) {
            throw Errors.permission("modify", "static_procedure", procedure.indicator());
        }
        changes++;
        return procedure;
    }

    /** Erases the clauses that came from one origin. */
    public void unload(Object origin) {
        for (PrologModule module : modules.values()) {
            for (Procedure procedure : module.procedures()) {
                procedure.clauses().toList().stream()
                        .filter(clause -> origin.equals(clause.origin()))
                        .forEach(Clause::erase);
            }
        }
    }

    /** Such as {@code append/3}: all that a program may call. */
    public Set<String> indicators() {
        installDeferred();
        for (String name : text.names()) {
            text.clauses(name).forEach(clause -> fromLibrary(name, arityOf(clause)));
        }
        return modules.values().stream()
                .flatMap(module -> module.procedures().stream())
                .filter(procedure -> procedure.isDefined() && !procedure.name().startsWith("$"))
                .map(procedure -> procedure.name() + "/" + procedure.arity())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Counts what a query has changed that backtracking does not undo. */
    public long changes() {
        return changes;
    }

    public void noteChange() {
        changes++;
    }

    /** Counts the events that can change what a name stands for. */
    int definitions() {
        return definitions;
    }

    void noteDefinition() {
        definitions++;
    }

    Procedure library(String name, int arity) {
        return library.procedure(name, arity).effective();
    }

    /**
     * What an undefined procedure stands for, or itself. A module sees its imports, its parent's predicates and the
     * library. One that no program declared, such as {@code lists}, sees the library before the module user.
     */
    Procedure lookUp(Procedure unknown) {
        String name = unknown.name();
        int arity = unknown.arity();
        PrologModule module = unknown.module();
        Procedure found = module.isDeclared() ? module.visible(name, arity) : module.find(name, arity);
        found = found != null ? found : fromLibrary(name, arity);
        found = found != null ? found : user.find(name, arity);
        return found != null ? found : Objects.requireNonNullElse(onlyDefinition(name, arity), unknown);
    }

    /** A private predicate whose name is no other module's. Programs that know no modules rely on finding it. */
    private @Nullable Procedure onlyDefinition(String name, int arity) {
        List<Procedure> all = modules.values().stream()
                .filter(PrologModule::isDeclared)
                .map(module -> module.find(name, arity))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        return all.size() == 1 ? all.get(0) : null;
    }

    private @Nullable Procedure fromLibrary(String name, int arity) {
        if (library.find(name, arity) == null) {
            for (Term clause : text.clauses(name)) {
                if (arityOf(clause) == arity) {
                    add(library.procedure(name, arity), ClauseParts.of(clause, library), false, null);
                }
            }
        }
        if (library.find(name, arity) == null) {
            installDeferred();
        }
        return library.find(name, arity);
    }

    private void installDeferred() {
        while (!deferred.isEmpty()) {
            deferred.remove().run();
        }
    }

    private int arityOf(Term clause) {
        return ClauseParts.of(clause, library).head().callable().getArity();
    }

    private static Clause add(Procedure procedure, ClauseParts rule, boolean atFront, @Nullable Object origin) {
        Clause clause = Clause.compile(procedure, rule.head().callable(), rule.body(), rule.module(), origin);
        procedure.add(clause, atFront, rule.singleSided());
        return clause;
    }
}
