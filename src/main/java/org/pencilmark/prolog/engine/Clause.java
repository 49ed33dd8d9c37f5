package org.pencilmark.prolog.engine;

import alice.tuprolog.Struct;
import alice.tuprolog.Term;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Copier;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/** A clause of a predicate, compiled. */
public final class Clause extends Alternative {
    private static final Template TRUE = new Template.Constant(Atom.TRUE);

    private final Procedure procedure;

    /** What it was loaded from, if it was not asserted. */
    private final @Nullable Object origin;

    /** The procedure's count of changes when the clause was added, and when it was erased. */
    long born;

    long erased = Long.MAX_VALUE;

    private final Template[] head;

    /** The body as it was written, for clause/2. */
    private final Template body;

    private final int slotCount;

    /** {@code Clause-Names} as it was read, for listing/1. */
    private @Nullable Term written;

    private Clause(
            Procedure procedure,
            Template[] head,
            Template body,
            List<Instruction> code,
            int slotCount,
            @Nullable Object origin) {
        super(code);
        this.procedure = procedure;
        this.head = head;
        this.body = body;
        this.slotCount = slotCount;
        this.origin = origin;
    }

    /** The body's goals belong to {@code module}, which need not be the procedure's. */
    static Clause compile(Procedure procedure, Struct head, Term body, PrologModule module, @Nullable Object origin) {
        Slots slots = new Slots();
        Template[] arguments = slots.arguments(head);
        if (Atom.is(body, "true")) {
            return new Clause(procedure, arguments, TRUE, List.of(), slots.count(), origin);
        }
        Template[] written = new Template[1];
        slots.apart(() -> written[0] = slots.template(module == procedure.module() ? body : module.qualify(body)));
        List<Instruction> code = BodyCompiler.compile(body, module, procedure.isTransparent(), slots);
        return new Clause(procedure, arguments, written[0], code, slots.count(), origin);
    }

    public @Nullable Object origin() {
        return origin;
    }

    /** A copy of {@code Clause-Names}, if it was read from a text and has variables. */
    public Optional<Term> written() {
        return Optional.ofNullable(written).map(new Copier()::copy);
    }

    /** Nothing may bind the term's variables. */
    public void keepWritten(Term clause, Map<String, Variable> names) {
        written = names.isEmpty() ? null : Compound.pair(clause, Terms.equations(names, Atom::new));
    }

    /** False if it had been erased already. */
    public boolean erase() {
        if (isErased()) {
            return false;
        }
        procedure.clauses().erase(this);
        procedure.module().database().noteChange();
        return true;
    }

    public boolean isErased() {
        return erased != Long.MAX_VALUE;
    }

    /** Unifies a fresh instance of the clause with a head and a body, as clause/2 does. */
    public boolean unify(Struct otherHead, Term otherBody, Bindings bindings) {
        Term[] slots = new Term[slotCount];
        return Template.unifyAll(head, Terms.arguments(otherHead), slots, bindings)
                && body.unify(otherBody, slots, bindings);
    }

    /** {@code Head :- Body} with fresh variables. */
    public Compound instance() {
        Term[] slots = new Term[slotCount];
        Term fresh = Compound.orAtom(procedure.name(), Template.buildAll(head, slots));
        return new Compound(":-", fresh, body.build(slots));
    }

    /** The head's arguments, with fresh variables. */
    Term[] headArguments() {
        return Template.buildAll(head, new Term[slotCount]);
    }

    /** False if some argument's name, arity or value shows at a glance that the head does not unify. */
    boolean mayMatch(Term[] arguments) {
        for (int i = 0; i < head.length; i++) {
            Template own = head[i];
            if (!(own instanceof Template.NewSlot || own instanceof Template.FilledSlot)) {
                Term argument = Variable.valueOf(arguments[i]);
                if (!(argument instanceof Variable || own.mayMatch(argument))) {
                    return false;
                }
            }
        }
        return true;
    }

    @Override
    boolean enter(Query query, Goal goal) {
        Bindings bindings = query.bindings();
        goal.slots = new Term[slotCount];
        if (!procedure.isSingleSided()) {
            return Template.unifyAll(head, goal.arguments(), goal.slots, bindings);
        }
        // After a mark, binding any variable of the goal leaves a record.
        int mark = bindings.mark();
        return Template.unifyAll(head, goal.arguments(), goal.slots, bindings)
                && bindings.trail().mark() == mark;
    }
}
