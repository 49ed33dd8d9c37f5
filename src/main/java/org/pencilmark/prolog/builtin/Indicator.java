package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.function.Consumer;
import org.pencilmark.prolog.engine.Database;
import org.pencilmark.prolog.engine.Procedure;
import org.pencilmark.prolog.engine.PrologModule;
import org.pencilmark.prolog.engine.PrologModule.Qualified;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Terms;

/** A predicate as declarations name it: {@code Name/Arity}, or {@code Name//Arity} for a grammar rule. */
record Indicator(PrologModule module, String name, int arity) {
    private static final int MOST_ARGUMENTS = 1024;

    static Indicator of(Qualified given) {
        if (!isWritten(given.term())) {
            throw Errors.type("predicate_indicator", given.term());
        }
        Compound term = (Compound) given.term();
        String name = Terms.atom(term.arg(0));
        long arity = Terms.integer(term.arg(1)).longValue();
        if (arity < 0) {
            throw Errors.domain("not_less_than_zero", term.arg(1));
        } else if (arity > MOST_ARGUMENTS) {
            throw Errors.representation("max_procedure_arity");
        }
        return new Indicator(given.module(), name, (int) arity + (term.is("//", 2) ? 2 : 0));
    }

    static boolean isWritten(Term term) {
        return term instanceof Compound compound && (compound.is("/", 2) || compound.is("//", 2));
    }

    /** Passes on each item of a declaration, which may have them in lists, or with commas between them. */
    static void forEachItem(Term items, PrologModule context, Consumer<Qualified> action) {
        Qualified all = context.strip(items);
        if (all.term() instanceof Compound and && and.is(",", 2)) {
            forEachItem(and.arg(0), all.module(), action);
            forEachItem(and.arg(1), all.module(), action);
        } else if (Terms.isList(all.term())) {
            Terms.items(all.term()).forEach(item -> forEachItem(item, all.module(), action));
        } else {
            action.accept(all);
        }
    }

    /** The module's entry, whatever it stands for. */
    Procedure entry() {
        return module.procedure(name, arity);
    }

    /** The module's own procedure, to define or declare. */
    Procedure own(Database database) {
        return database.own(module, name, arity);
    }
}
