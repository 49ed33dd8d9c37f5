package org.pencilmark.prolog.engine;

import alice.tuprolog.OpenStruct;
import alice.tuprolog.Struct;
import alice.tuprolog.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Variable;

/** A module: predicates by name and arity. */
public final class PrologModule {
    static final String USER = "user";
    static final String LIBRARY = "system";

    private final Database database;
    private final Atom name;
    private final boolean library;

    /** Each array is by arity. */
    private final Map<String, @Nullable Procedure[]> procedures = new LinkedHashMap<>();

    private final Set<Procedure> exports = new LinkedHashSet<>();

    /** The module whose predicates it sees without importing them; null unless a program has declared it. */
    private @Nullable PrologModule parent;

    /** A term, and the module that it belongs to. */
    public record Qualified(PrologModule module, Term term) {
        /** The term as a goal or a head. */
        public OpenStruct callable() {
            if (term instanceof Atom || (term instanceof Compound compound && !compound.is(":", 2))) {
                return (OpenStruct) term;
            }
            throw term instanceof Compound qualified
                    ? Errors.type("atom", qualified.arg(0))
                    : Errors.type("callable", term);
        }

        public Procedure procedure() {
            return module.procedure(callable());
        }
    }

    PrologModule(Database database, String name) {
        this.database = database;
        this.name = new Atom(name);
        library = name.equals(LIBRARY);
    }

    public Atom name() {
        return name;
    }

    /** Whether it is the one that has the built-in predicates and all the libraries. */
    public boolean isLibrary() {
        return library;
    }

    /** Takes {@code Module:} off a term, as often as it is there. Without one, the term belongs to this module. */
    public Qualified strip(Term term) {
        PrologModule module = this;
        Term bare = Variable.valueOf(term);
        while (bare instanceof Compound qualified && qualified.is(":", 2) && qualified.arg(0) instanceof Atom other) {
            module = database.module(other.getName());
            bare = qualified.arg(1);
        }
        return new Qualified(module, bare);
    }

    public Term qualify(Term term) {
        return new Compound(":", name, term);
    }

    /** The term as it would be written in the module user. */
    public Term qualifyUnlessUser(Term term) {
        return library || this == database.user() ? term : qualify(term);
    }

    /** Its own entry for a head or a goal, which may well be undefined. */
    public Procedure procedure(Struct term) {
        return procedure(term.getName(), term.getArity());
    }

    public Procedure procedure(String predicate, int arity) {
        @Nullable Procedure[] byArity = procedures.get(predicate);
        if (byArity == null || byArity.length <= arity) {
            byArity = byArity == null ? new Procedure[arity + 1] : Arrays.copyOf(byArity, arity + 1);
            procedures.put(predicate, byArity);
        }
        Procedure procedure = byArity[arity];
        if (procedure == null) {
            procedure = new Procedure(this, predicate, arity);
            byArity[arity] = procedure;
        }
        return procedure;
    }

    /** All its entries, with the oldest name first. */
    public List<Procedure> procedures() {
        return procedures.values().stream()
                .flatMap(Stream::of)
                .filter(Objects::nonNull)
                .toList();
    }

    public List<Procedure> exports() {
        return new ArrayList<>(exports);
    }

    public void export(Procedure procedure) {
        exports.add(procedure);
    }

    /**
     * Makes another module's predicate visible here, unless this one defines the name itself. False if it has imported
     * another under that name, which stays.
     */
    public boolean importAs(String predicate, Procedure exported) {
        Procedure own = procedure(predicate, exported.arity());
        Procedure earlier = own.imported();
        if (earlier == null && own != exported) {
            own.importFrom(exported);
        }
        return earlier == null || earlier.effective() == exported.effective();
    }

    /** This module, and those whose predicates it sees without importing them. The last is user. */
    public List<PrologModule> lineage() {
        List<PrologModule> all = new ArrayList<>();
        for (PrologModule module = this; module != null; module = module.parent) {
            all.add(module);
        }
        if (!all.contains(database.user())) {
            all.add(database.user());
        }
        return all;
    }

    /** The program's predicate that it defines, imports or inherits under a name; null if none. */
    public @Nullable Procedure visible(String predicate, int arity) {
        return lineage().stream()
                .map(module -> module.find(predicate, arity))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** Makes it a module of the program's, which sees the predicates of another. */
    public void declare(PrologModule visible) {
        if (!library && !visible.lineage().contains(this)) {
            parent = visible;
            database.noteDefinition();
        }
    }

    Database database() {
        return database;
    }

    boolean isDeclared() {
        return parent != null;
    }

    /** What it defines or imports under a name; null if nothing. */
    @Nullable
    Procedure find(String predicate, int arity) {
        @Nullable Procedure[] byArity = procedures.get(predicate);
        Procedure found = byArity == null || byArity.length <= arity ? null : byArity[arity];
        // Two modules may export a name that each imports from the other, and neither defines.
        for (int left = database.modules().size(); found != null && left >= 0; left--) {
            if (found.isDefined()) {
                return found;
            }
            found = found.imported();
        }
        return null;
    }
}
