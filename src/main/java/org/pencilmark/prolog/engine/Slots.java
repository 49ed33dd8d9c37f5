package org.pencilmark.prolog.engine;

import alice.tuprolog.Struct;
import alice.tuprolog.Term;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/** Numbers the variables of one clause, and makes its templates in the order in which they will be used. */
final class Slots {
    private final Map<Variable, Integer> numbers = new HashMap<>();
    private BitSet filled = new BitSet();

    int count() {
        return numbers.size();
    }

    boolean isFilled(Variable variable) {
        return numbers.containsKey(variable) && filled.get(numbers.get(variable));
    }

    /** Makes templates for something that may be passed over, so that those after it cannot rely on the slots it fills. */
    void apart(Runnable makeTemplates) {
        BitSet before = (BitSet) filled.clone();
        makeTemplates.run();
        filled = before;
    }

    Template template(Term any) {
        Term term = Variable.valueOf(any);
        if (term instanceof Variable variable) {
            int slot = numbers.computeIfAbsent(variable, fresh -> numbers.size());
            boolean first = !filled.get(slot);
            filled.set(slot);
            return first ? new Template.NewSlot(slot) : new Template.FilledSlot(slot);
        }
        if (!(term instanceof Compound compound)) {
            return new Template.Constant(term);
        } else if (!compound.isListCell()) {
            // The arguments are left out, since they may hold variables of a running query.
            return new Template.Functor((Compound) compound.with(), arguments(compound));
        }
        List<Template> items = new ArrayList<>();
        Term tail = Terms.walk(compound, item -> items.add(template(item)));
        return new Template.ListOf(items.toArray(new Template[0]), template(tail));
    }

    Template[] arguments(Struct term) {
        Template[] arguments = new Template[term.getArity()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = template(term.getArg(i));
        }
        return arguments;
    }
}
