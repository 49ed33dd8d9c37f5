package org.pencilmark.prolog.engine;

import alice.tuprolog.Term;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Variable;

/** A predicate of one module: clauses or a built-in. One that is undefined stands for whichever the module can see. */
public final class Procedure {
    /** What a program can declare of a predicate. */
    public enum Declared {
        DYNAMIC,
        MULTIFILE,
        DISCONTIGUOUS,
        /** Its clauses call the goals that they are given in the module of their caller. */
        TRANSPARENT,
        TABLED
    }

    private static final Alternative NO_RULE_MATCHES = Alternative.of((query, goal) -> {
        throw Errors.existence("matching_rule", goal.procedure.module().qualifyUnlessUser(goal.toTerm()));
    });

    private final PrologModule module;
    private final String name;
    private final int arity;
    private final Set<Declared> declared = EnumSet.noneOf(Declared.class);
    private final ClauseSet clauses;
    private @Nullable Predicate<Goal> builtin;
    private boolean defined;

    /** Whether assert/1 made it, so that it is dynamic without a declaration. */
    private boolean asserted;

    /** Whether its rules are written with {@code =>}. */
    private boolean singleSided;

    /** The positions of the arguments that are given their caller's module. */
    private List<Integer> metaArguments = List.of();

    private @Nullable Procedure imported;
    private @Nullable Goal blank;

    /** What it stands for, and the database's count of definitions when that was looked up. */
    private Procedure link = this;

    private int linkedAt = -1;

    Procedure(PrologModule module, String name, int arity) {
        this.module = module;
        this.name = name;
        this.arity = arity;
        clauses = new ClauseSet(arity);
    }

    public PrologModule module() {
        return module;
    }

    public String name() {
        return name;
    }

    public int arity() {
        return arity;
    }

    /** Such as {@code path/2}, or {@code graphs:path/2} for one of another module than user. */
    public Term indicator() {
        return module.qualifyUnlessUser(Compound.indicator(name, arity));
    }

    public ClauseSet clauses() {
        return clauses;
    }

    public boolean isDefined() {
        return defined;
    }

    public boolean is(Declared declaration) {
        return declared.contains(declaration);
    }

    public boolean isDynamic() {
        return asserted || is(Declared.DYNAMIC);
    }

    /** The procedure that a call reaches. If none is defined, this one. */
    public Procedure effective() {
        if (defined) {
            return this;
        }
        Database database = module.database();
        if (linkedAt != database.definitions()) {
            link = database.lookUp(this);
            linkedAt = database.definitions();
        }
        return link;
    }

    public void declare(Declared declaration) {
        declared.add(declaration);
        if (declaration != Declared.TRANSPARENT) {
            setDefined(true);
        }
    }

    public void declareMetaArguments(List<Integer> positions) {
        metaArguments = positions;
    }

    /** Has calls go to Java: a built-in, or what stands before the clauses of a tabled predicate. */
    public void define(Predicate<Goal> implementation) {
        builtin = implementation;
        setDefined(true);
    }

    /** Makes it unknown again. */
    public void abolish() {
        clauses.toList().forEach(Clause::erase);
        declared.clear();
        asserted = false;
        builtin = null;
        setDefined(false);
    }

    boolean isTransparent() {
        return module.isLibrary() || is(Declared.TRANSPARENT);
    }

    boolean isSingleSided() {
        return singleSided;
    }

    @Nullable
    Predicate<Goal> builtin() {
        return builtin;
    }

    @Nullable
    Procedure imported() {
        return imported;
    }

    void importFrom(Procedure exported) {
        imported = exported;
        module.database().noteDefinition();
    }

    /** As asserting a clause does. */
    public void makeDynamic() {
        asserted = true;
        setDefined(true);
    }

    void add(Clause clause, boolean atFront, boolean withArrow) {
        if (clauses.size() > 0 && singleSided != withArrow) {
            throw Errors.permission("define", "procedure", indicator());
        }
        singleSided = withArrow;
        clauses.add(clause, atFront);
        setDefined(true);
    }

    List<Alternative> alternatives(Goal goal) {
        return clauses.alternatives(goal.arguments(), singleSided ? NO_RULE_MATCHES : null);
    }

    /** A call from a module. The array becomes the goal's own. */
    Goal goal(Term[] arguments, PrologModule context) {
        if (blank == null) {
            blank = new Goal(this);
        }
        for (int i = 0; i < metaArguments.size(); i++) {
            int position = metaArguments.get(i);
            if (!(Variable.valueOf(arguments[position]) instanceof Compound term && term.is(":", 2))) {
                arguments[position] = context.qualify(arguments[position]);
            }
        }
        Goal goal = (Goal) blank.with(arguments);
        goal.context = context;
        return goal;
    }

    private void setDefined(boolean now) {
        if (defined != now && !module.isLibrary()) {
            module.database().noteDefinition();
        }
        defined = now;
    }
}
