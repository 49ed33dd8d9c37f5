package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Copier;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/** Prolog's flags. One that would change a program's results can be set only to a value that is implemented. */
final class FlagPredicates extends PredicateGroup {
    /** The values that each can have here, the default first. */
    private static final Map<String, List<String>> CHOICES = Map.of(
            "double_quotes", List.of("string", "codes", "chars", "atom"),
            "unknown", List.of("error", "fail", "warning"));

    /** Those that SWI-Prolog can change, with the one value that they have here. */
    private static final Map<String, String> FIXED = Map.of(
            "occurs_check", "false",
            "iso", "false",
            "prefer_rationals", "false",
            "back_quotes", "codes",
            "character_escapes", "true",
            "var_prefix", "false",
            "float_overflow", "error",
            "float_zero_div", "error",
            "float_undefined", "error");

    private static final Map<String, Term> READ_ONLY = Map.of(
            "bounded", new Atom("false"),
            "max_integer", new Int(Long.MAX_VALUE),
            "min_integer", new Int(Long.MIN_VALUE),
            "integer_rounding_function", new Atom("toward_zero"),
            "dialect", new Atom("swi"),
            "version", new Int(90004));

    FlagPredicates(Machine machine) {
        super(machine);
    }

    void install() {
        Map<String, Term> flags = machine.flags();
        flags.putAll(READ_ONLY);
        flags.put("argv", Atom.NIL);
        FIXED.forEach((name, value) -> flags.put(name, new Atom(value)));
        CHOICES.forEach((name, values) -> flags.put(name, new Atom(values.get(0))));
        action("set_prolog_flag", 2, goal -> {
            Term name = goal.context().strip(goal.arg(0)).term();
            check(Terms.atom(name), goal.arg(1));
            flags.put(Terms.atom(name), Copier.lasting(goal.arg(1)));
            database.noteChange();
        });
        define("current_prolog_flag", 2, goal -> {
            Stream<String> names = goal.arg(0) instanceof Variable
                    ? new TreeSet<>(flags.keySet()).stream()
                    : Stream.of(Terms.atom(goal.arg(0))).filter(flags::containsKey);
            return machine.each(
                    Compound.pair(goal.arg(0), goal.arg(1)),
                    names.map(name -> Compound.pair(new Atom(name), flags.getOrDefault(name, Atom.NIL))));
        });
    }

    private static void check(String name, Term value) {
        List<String> choices = CHOICES.get(name);
        String only = FIXED.get(name);
        if (READ_ONLY.containsKey(name)) {
            throw Errors.permission("modify", "flag", new Atom(name));
        } else if (value instanceof Variable) {
            throw Errors.instantiation();
        } else if (choices != null && !choices.contains(Terms.atom(value))) {
            throw Errors.domain(name, value);
        } else if (only != null && !Atom.is(value, only)) {
            throw Errors.of("unsupported", new Atom(name), value);
        }
    }
}
