package org.pencilmark.prolog.engine;

import alice.tuprolog.Term;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Variable;

/**
 * A term of a clause, with its variables numbered. Each use of the clause has an array of their values, its slots. A
 * head is matched against a goal in place, and only what the goal lacks is built.
 *
 * <p>A variable's first occurrence fills its slot, so a clause's templates must be used in the order in which they were made.
 */
abstract class Template {
    abstract Term build(Term[] slots);

    abstract boolean unify(Term term, Term[] slots, Bindings bindings);

    /** False if the name, arity or value of a term that is no variable shows at a glance that it does not unify. */
    boolean mayMatch(Term term) {
        return true;
    }

    static Term[] buildAll(Template[] templates, Term[] slots) {
        Term[] terms = new Term[templates.length];
        for (int i = 0; i < terms.length; i++) {
            terms[i] = templates[i].build(slots);
        }
        return terms;
    }

    static boolean unifyAll(Template[] templates, Term[] terms, Term[] slots, Bindings bindings) {
        for (int i = 0; i < templates.length; i++) {
            if (!templates[i].unify(terms[i], slots, bindings)) {
                return false;
            }
        }
        return true;
    }

    /** A term that is the same in every use. */
    static final class Constant extends Template {
        final Term value;

        Constant(Term value) {
            this.value = value;
        }

        @Override
        Term build(Term[] slots) {
            return value;
        }

        @Override
        boolean unify(Term term, Term[] slots, Bindings bindings) {
            return bindings.unify(value, term);
        }

        @Override
        boolean mayMatch(Term term) {
            return Bindings.haveSameTop(value, term);
        }
    }

    /** A variable where it first occurs. */
    static final class NewSlot extends Template {
        private final int slot;

        NewSlot(int slot) {
            this.slot = slot;
        }

        @Override
        Term build(Term[] slots) {
            slots[slot] = Variable.create();
            return slots[slot];
        }

        @Override
        boolean unify(Term term, Term[] slots, Bindings bindings) {
            slots[slot] = Variable.valueOf(term);
            return true;
        }
    }

    /** A variable that has occurred before. */
    static final class FilledSlot extends Template {
        final int slot;

        FilledSlot(int slot) {
            this.slot = slot;
        }

        @Override
        Term build(Term[] slots) {
            return slots[slot];
        }

        @Override
        boolean unify(Term term, Term[] slots, Bindings bindings) {
            return bindings.unify(slots[slot], term);
        }
    }

    /** A compound term that is no list. */
    static final class Functor extends Template {
        /** Has the name and the arity. */
        final Compound blank;

        final Template[] arguments;

        Functor(Compound blank, Template[] arguments) {
            this.blank = blank;
            this.arguments = arguments;
        }

        @Override
        Term build(Term[] slots) {
            return blank.with(buildAll(arguments, slots));
        }

        @Override
        boolean unify(Term term, Term[] slots, Bindings bindings) {
            Term value = Variable.valueOf(term);
            return value instanceof Variable open
                    ? bindings.bind(open, build(slots))
                    : mayMatch(value) && unifyAll(arguments, ((Compound) value).arguments(), slots, bindings);
        }

        @Override
        boolean mayMatch(Term term) {
            return term instanceof Compound compound && compound.is(blank.getName(), arguments.length);
        }
    }

    /** One item or more and a tail, kept flat so that a long list needs no deep stack. */
    static final class ListOf extends Template {
        private final Template[] items;
        private final Template tail;

        ListOf(Template[] items, Template tail) {
            this.items = items;
            this.tail = tail;
        }

        @Override
        Term build(Term[] slots) {
            return buildFrom(0, slots);
        }

        @Override
        boolean unify(Term term, Term[] slots, Bindings bindings) {
            Term rest = term;
            for (int i = 0; i < items.length; i++) {
                rest = Variable.valueOf(rest);
                if (rest instanceof Variable open) {
                    return bindings.bind(open, buildFrom(i, slots));
                } else if (!(rest instanceof Compound cell
                        && cell.isListCell()
                        && items[i].unify(cell.getArg(0), slots, bindings))) {
                    return false;
                }
                rest = ((Compound) rest).getArg(1);
            }
            return tail.unify(rest, slots, bindings);
        }

        @Override
        boolean mayMatch(Term term) {
            return term instanceof Compound cell && cell.isListCell();
        }

        private Term buildFrom(int start, Term[] slots) {
            Compound first = Compound.cons(items[start].build(slots), Atom.NIL);
            Compound last = first;
            for (int i = start + 1; i < items.length; i++) {
                Compound next = Compound.cons(items[i].build(slots), Atom.NIL);
                last.setArg(1, next);
                last = next;
            }
            last.setArg(1, tail.build(slots));
            return first;
        }
    }
}
