package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Copier;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.StandardOrder;
import org.pencilmark.prolog.term.TermHash;
import org.pencilmark.prolog.term.Variable;

/** A term as a key: equal to those that differ from it only in the names of their variables. */
final class TermVariant {
    /** Nothing may bind its variables, which it shares with all the others. */
    final Term term;

    private final int hash;

    /** The variables are replaced, in order, by those of the list, which grows if it has too few. */
    TermVariant(Term original, List<Variable> standard) {
        Copier copier = new Copier(count -> {
            if (count == standard.size()) {
                standard.add(Variable.create());
            }
            return standard.get(count);
        });
        term = copier.copy(original);
        if (copier.originals().stream().anyMatch(Variable::isConstrained)) {
            throw Errors.of("type_error", new Atom("free_of_attvar"), original);
        }
        hash = new TermHash(term, Integer.MAX_VALUE).value();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TermVariant variant && StandardOrder.compare(term, variant.term) == 0;
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
