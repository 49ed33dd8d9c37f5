package org.pencilmark.prolog.term;

import alice.tuprolog.Struct;
import alice.tuprolog.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads and builds lists, and takes terms apart. Whatever expects a type throws ISO's error for another. */
public final class Terms {
    private Terms() {}

    public static Term list(List<? extends Term> items) {
        return list(items, Atom.NIL);
    }

    public static Term list(List<? extends Term> items, Term tail) {
        Term list = tail;
        for (int i = items.size() - 1; i >= 0; i--) {
            list = Compound.cons(items.get(i), list);
        }
        return list;
    }

    /** The list of what a function makes of each item. */
    public static <T> Term listOf(Collection<T> items, Function<T, ? extends Term> convert) {
        return list(items.stream().map(convert).toList());
    }

    /** The list of {@code Key = Value} for the entries of a map. */
    public static <K> Term equations(Map<K, ? extends Term> values, Function<K, Term> key) {
        return listOf(values.entrySet(), entry -> new Compound("=", key.apply(entry.getKey()), entry.getValue()));
    }

    public static List<Term> freshVariables(int count) {
        if (count > CycleGuard.MOST) {
            throw Errors.resource("memory");
        }
        return Stream.<Term>generate(Variable::create).limit(count).toList();
    }

    public static boolean isNil(Term term) {
        return Atom.is(term, "[]");
    }

    /** Passes on the items that a list starts with, and returns what follows them: [] for a proper list. */
    public static Term walk(Term list, Consumer<Term> item) {
        Term rest = list.getTerm();
        Term seen = rest;
        for (int count = 1; rest instanceof Compound cell && cell.isListCell(); count++) {
            item.accept(cell.arg(0));
            rest = cell.arg(1);
            // Brent's cycle detection.
            if (isSame(rest, seen)) {
                throw Errors.resource("cyclic_term");
            }
            seen = Integer.bitCount(count) == 1 ? rest : seen;
        }
        return rest;
    }

    /** Identity. tuProlog's {@code equals} compares printed names, and recurses along lists. */
    @SuppressWarnings("ReferenceEquality")
    public static boolean isSame(Term a, Term b) {
        return a == b;
    }

    public static boolean isList(Term term) {
        return isNil(walk(term, item -> {}));
    }

    public static List<Term> items(Term list) {
        List<Term> items = new ArrayList<>();
        Term end = walk(list, items::add);
        if (!isNil(end)) {
            throw end instanceof Variable ? Errors.instantiation() : Errors.type("list", list);
        }
        return items;
    }

    /** What a function makes of each item of a proper list. */
    public static <T> List<T> map(Term list, Function<Term, T> convert) {
        return items(list).stream().map(convert).toList();
    }

    public static Term[] arguments(Struct term) {
        Term[] arguments = new Term[term.getArity()];
        Arrays.setAll(arguments, term::getTerm);
        return arguments;
    }

    public static Int integer(Term term) {
        if (term.getTerm() instanceof Int integer) {
            return integer;
        }
        throw Errors.type("integer", term);
    }

    /** An integer that counts or indexes something in memory. */
    public static int size(Term term) {
        long value = integer(term).longValue();
        if (value < 0 || value > Integer.MAX_VALUE / 2) {
            throw value < 0 ? Errors.domain("not_less_than_zero", term) : Errors.resource("memory");
        }
        return (int) value;
    }

    public static String atom(Term term) {
        if (term.getTerm() instanceof Atom atom) {
            return atom.getName();
        }
        throw Errors.type("atom", term);
    }

    public static Compound compound(Term term) {
        if (term.getTerm() instanceof Compound compound) {
            return compound;
        }
        throw Errors.type("compound", term);
    }

    public static Compound pair(Term term) {
        if (term.getTerm() instanceof Compound pair && pair.is("-", 2)) {
            return pair;
        }
        throw Errors.type("pair", term);
    }

    /** An atom or a compound, without any module before it. */
    public static Struct callable(Term term) {
        Term bare = term.getTerm();
        while (bare instanceof Compound qualified && qualified.is(":", 2) && qualified.arg(0) instanceof Atom) {
            bare = qualified.arg(1);
        }
        if (bare instanceof Atom || bare instanceof Compound) {
            return (Struct) bare;
        }
        throw Errors.type("callable", bare);
    }

    public static boolean isNumber(Term term) {
        return term instanceof Int || term instanceof Real;
    }

    /** The value of an {@link Int} or a {@link Real}. */
    public static double real(Term number) {
        return number instanceof Int integer ? integer.toDouble() : ((Real) number).doubleValue();
    }

    /** The text of an atom, a string, a number, or a list of codes or characters. */
    public static String text(Term term) {
        Term value = term.getTerm();
        if (value instanceof Compound cell && cell.isListCell()) {
            return characters(cell);
        } else if (value instanceof Variable || value instanceof Compound) {
            throw Errors.type("atomic", value);
        }
        return value instanceof Struct named ? named.getName() : value.toString();
    }

    /** As {@link #text}, but [] is the empty list and not an atom. */
    public static String characters(Term term) {
        return TextOf.any(term, "text");
    }

    /** The code of a character that is given as a code or as itself. */
    public static int character(Term term) {
        if (term instanceof Int code && code.longValue() >= 0 && code.longValue() <= Character.MAX_CODE_POINT) {
            return (int) code.longValue();
        }
        if ((term instanceof Atom || term instanceof Str)
                && text(term).codePoints().count() == 1) {
            return text(term).codePointAt(0);
        }
        throw Errors.type("character", term);
    }

    public static Term codes(String text) {
        return list(text.codePoints().mapToObj(Int::new).toList());
    }

    public static Term chars(String text) {
        return list(
                text.codePoints().mapToObj(Character::toString).map(Atom::new).toList());
    }

    /** The unbound variables, in order of first appearance. */
    public static Set<Variable> variables(Term term) {
        Set<Variable> found = new LinkedHashSet<>();
        eachVariable(term, found::add);
        return found;
    }

    /** How often each unbound variable appears, in order of first appearance. */
    public static Map<Variable, Integer> occurrences(Term term) {
        Map<Variable, Integer> counts = new LinkedHashMap<>();
        eachVariable(term, variable -> counts.merge(variable, 1, Integer::sum));
        return counts;
    }

    private static void eachVariable(Term term, Consumer<Variable> found) {
        Term rest = term.getTerm();
        for (CycleGuard guard = new CycleGuard();
                rest instanceof Compound compound && compound.getArity() > 0;
                guard.step()) {
            for (int i = 0; i < compound.getArity() - 1; i++) {
                if (compound.arg(i) instanceof Compound inner) {
                    eachVariable(inner, found);
                } else if (compound.arg(i) instanceof Variable variable) {
                    found.accept(variable);
                }
            }
            rest = compound.arg(compound.getArity() - 1);
        }
        if (rest instanceof Variable variable) {
            found.accept(variable);
        }
    }
}
