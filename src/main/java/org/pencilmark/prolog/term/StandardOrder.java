package org.pencilmark.prolog.term;

import alice.tuprolog.Struct;
import alice.tuprolog.Term;

/** The standard order of terms: variables, numbers, strings, atoms, then compounds by arity, name and arguments. */
public final class StandardOrder {
    private StandardOrder() {}

    public static int compare(Term first, Term second) {
        Term a = first.getTerm();
        Term b = second.getTerm();
        for (CycleGuard guard = new CycleGuard(); !Terms.isSame(a, b); guard.step()) {
            if (!(a instanceof Compound x && b instanceof Compound y)) {
                return rank(a) != rank(b) ? Integer.compare(rank(a), rank(b)) : compareAtomic(a, b);
            }
            int last = x.getArity() - 1;
            int order = x.getArity() != y.getArity()
                    ? Integer.compare(x.getArity(), y.getArity())
                    : x.getName().compareTo(y.getName());
            for (int i = 0; order == 0 && i < last; i++) {
                order = compare(x.arg(i), y.arg(i));
            }
            if (order != 0 || last < 0) {
                return order;
            }
            a = x.arg(last);
            b = y.arg(last);
        }
        return 0;
    }

    /** By value alone. */
    public static int compareNumbers(Term a, Term b) {
        if (a instanceof Int x && b instanceof Int y) {
            return x.compareWith(y);
        }
        double x = Terms.real(a);
        double y = Terms.real(b);
        return x == y ? 0 : Double.compare(x, y);
    }

    private static int compareAtomic(Term a, Term b) {
        if (a instanceof Variable x) {
            return Long.compare(x.birth(), ((Variable) b).birth());
        }
        if (a instanceof Struct x) {
            int order = x.getName().compareTo(((Struct) b).getName());
            // The empty list comes before every other atom.
            return order == 0 ? 0 : Terms.isNil(a) ? -1 : Terms.isNil(b) ? 1 : order;
        }
        if (a instanceof Int x && b instanceof Int y) {
            return x.compareWith(y);
        }
        double x = Terms.real(a);
        double y = Terms.real(b);
        if (Double.isNaN(x) || Double.isNaN(y)) {
            return Boolean.compare(Double.isNaN(y), Double.isNaN(x));
        }
        int order = Double.compare(x, y);
        return order != 0 ? order : Boolean.compare(a instanceof Int, b instanceof Int);
    }

    private static int rank(Term term) {
        return term instanceof Variable
                ? 0
                : Terms.isNumber(term) ? 1 : term instanceof Str ? 2 : term instanceof Compound ? 4 : 3;
    }
}
