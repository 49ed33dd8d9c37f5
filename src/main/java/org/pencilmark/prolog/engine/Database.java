package org.pencilmark.prolog.engine;

import alice.tuprolog.Struct;
import alice.tuprolog.Term;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Copier;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Terms;

/**
 * The user's procedures and the library's. A user's definition hides the library's, but the library goes on calling
 * its own, so a program is free to define append/3 or sum/3.
 */
public final class Database {
    /** What ISO Prolog defines, and what the rewriting of bodies relies on. */
    private static final Set<String> RESERVED = Set.of("""
            ,/2 ;/2 ->/2 *->/2 !/0 \\+/1 true/0 fail/0 false/0 call/1 catch/3 throw/1 =/2 \\=/2 ==/2 \\==/2 @</2 @>/2 \
            @=</2 @>=/2 </2 >/2 =</2 >=/2 =:=/2 =\\=/2 is/2 =../2 var/1 nonvar/1 atom/1 number/1 atomic/1 integer/1 \
            float/1 compound/1 callable/1 functor/3 arg/3 copy_term/2 compare/3 findall/3 bagof/3 setof/3 asserta/1 \
            assertz/1 retract/1 clause/2 length/2 sort/2 keysort/2 atom_length/2 atom_concat/3 atom_chars/2 \
            atom_codes/2 sub_atom/5 write/1 nl/0 once/1 op/3 halt/0 halt/1""".split(" ", -1));

    private final Map<String, Procedure> library = new HashMap<>();
    private final Map<String, Supplier<List<Term>>> unread = new HashMap<>();
    private final Map<String, Procedure> user = new LinkedHashMap<>();

    public void builtin(String name, int arity, Predicate<Goal> implementation) {
        library(name, arity).define(implementation);
    }

    /** Defines the library's procedures of one name by their clauses, which are fetched when the name is first used. */
    public void defineLater(String name, Supplier<List<Term>> clauses) {
        unread.put(name, clauses);
    }

    /** The user's procedure for a head or a goal. */
    public Procedure procedure(Struct term) {
        return procedure(term.getName(), term.getArity());
    }

    public Procedure procedure(String name, int arity) {
        return user.computeIfAbsent(name + "/" + arity, key -> new Procedure(name, arity, library(name, arity)));
    }

    /** Adds a clause from a file. */
    public Procedure consult(Term clause) {
        Clause compiled = compile(clause, false);
        Procedure procedure =
                own(compiled.getHead().getName(), compiled.getHead().getArity());
        procedure.add(compiled, false);
        return procedure;
    }

    public void assertClause(Term clause, boolean first) {
        Clause compiled = compile(clause, false);
        dynamic(compiled.getHead()).add(compiled, first);
    }

    public void declareDynamic(String name, int arity) {
        own(name, arity).makeDynamic();
    }

    /** The procedure for a head, which must be dynamic or new. */
    public Procedure dynamic(Struct head) {
        Procedure procedure = own(head.getName(), head.getArity());
        if (procedure.isDefined() && !procedure.isDynamic()) {
            throw Errors.permission("modify", "static_procedure", procedure.indicator());
        }
        procedure.makeDynamic();
        return procedure;
    }

    /** Those that the user has defined, oldest first. */
    public List<Procedure> userProcedures() {
        return user.values().stream().filter(Procedure::isDefined).toList();
    }

    /** Such as {@code append/3}: all that a user may call. */
    public Set<String> indicators() {
        List.copyOf(unread.keySet()).forEach(name -> library(name, 0));
        return Stream.concat(user.entrySet().stream(), library.entrySet().stream())
                .filter(entry -> entry.getValue().isDefined() && !entry.getKey().startsWith("$"))
                .map(Map.Entry::getKey)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Head and body of a fact or rule. */
    public static Compound asRule(Term clause) {
        Struct bare = Terms.callable(clause);
        return bare instanceof Compound rule && rule.is(":-", 2)
                ? new Compound(":-", Terms.callable(rule.arg(0)), rule.arg(1))
                : new Compound(":-", bare, Atom.TRUE);
    }

    Procedure library(String name, int arity) {
        Supplier<List<Term>> clauses = unread.remove(name);
        if (clauses != null) {
            clauses.get().stream()
                    .collect(Collectors.groupingBy(
                            clause -> ((Struct) asRule(clause).arg(0)).getArity()))
                    .forEach((count, own) -> {
                        Procedure procedure = library(name, count);
                        procedure.defineLater(() -> own.forEach(clause -> procedure.add(compile(clause, true), false)));
                    });
        }
        return library.computeIfAbsent(name + "/" + arity, key -> new Procedure(name, arity, null));
    }

    Goal libraryGoal(String name, Term... arguments) {
        return new Goal(library(name, arguments.length), arguments);
    }

    private Procedure own(String name, int arity) {
        if (RESERVED.contains(name + "/" + arity)) {
            throw Errors.permission("modify", "static_procedure", Compound.indicator(name, arity));
        }
        return procedure(name, arity);
    }

    private Clause compile(Term clause, boolean inLibrary) {
        Compound rule = (Compound) new Copier().copyForClause(asRule(clause));
        List<Goal> goals = new Rewriter(this, inLibrary).body(rule.arg(1), null);
        Term body = goals.get(goals.size() - 1);
        for (int i = goals.size() - 2; i >= 0; i--) {
            body = new Compound(",", goals.get(i), body);
        }
        return new Clause((Struct) rule.arg(0), rule.arg(1), body);
    }
}
