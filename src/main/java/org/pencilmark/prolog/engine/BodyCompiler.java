package org.pencilmark.prolog.engine;

import alice.tuprolog.Struct;
import alice.tuprolog.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.CycleGuard;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.Variable;

/**
 * Compiles the body of a clause, or a goal with control constructs that is given to call/1. tuProlog's own disjunction
 * and if-then-else are clauses of its library, which lose cuts; so those are compiled too.
 */
final class BodyCompiler {
    private static final Set<String> COMPARISONS = Set.of("<", ">", "=<", ">=", "=:=", "=\\=");
    private static final Set<String> TERM_COMPARISONS = Set.of("==", "\\==", "@<", "@>", "@=<", "@>=");
    private static final Set<String> TYPE_TESTS =
            Set.of("var", "nonvar", "integer", "float", "number", "atom", "atomic", "compound", "callable");

    private final Database database;
    private final Term whole;

    /** Null for a goal of call/1, whose arguments are used as they are. */
    private final @Nullable Slots slots;

    /** Where names are looked up, and whether the goals are called from the module of the clause's caller instead. */
    private record NameScope(PrologModule module, boolean transparent) {}

    private BodyCompiler(Database database, Term whole, @Nullable Slots slots) {
        this.database = database;
        this.whole = whole;
        this.slots = slots;
    }

    static List<Instruction> compile(Term body, PrologModule module, boolean transparent, @Nullable Slots slots) {
        List<Instruction> code = new ArrayList<>();
        new BodyCompiler(module.database(), body, slots).add(body, new NameScope(module, transparent), true, code);
        return code;
    }

    static boolean isControl(String name, int arity) {
        return switch (name) {
            case ",", ";", "|", "->", "*->" -> arity == 2;
            case "\\+" -> arity == 1;
            case "!", "$" -> arity == 0;
            default -> false;
        };
    }

    private static boolean isControl(Struct goal) {
        return isControl(goal.getName(), goal.getArity());
    }

    /** {@code last} says that no goal of the clause comes after these. */
    private void add(Term body, NameScope scope, boolean last, List<Instruction> code) {
        Term rest = Variable.valueOf(body);
        for (CycleGuard guard = new CycleGuard(); rest instanceof Compound and && and.is(",", 2); guard.step()) {
            add(and.arg(0), scope, false, code);
            rest = and.arg(1);
        }
        if (rest instanceof Compound qualified && qualified.is(":", 2) && qualified.arg(0) instanceof Atom module) {
            add(qualified.arg(1), new NameScope(database.module(module.getName()), false), last, code);
        } else if (rest instanceof Variable || (rest instanceof Compound qualified && qualified.is(":", 2))) {
            code.add(invoke(new Compound("call", rest), scope));
        } else if (!(rest instanceof Atom || rest instanceof Compound)) {
            throw Errors.type("callable", whole);
        } else if (!isControl((Struct) rest)) {
            addSimple((Struct) rest, scope, code);
        } else if (rest instanceof Compound construct) {
            fillSlots(last ? Atom.NIL : construct, code);
            code.add(control(construct, scope, last));
        } else {
            code.add(Instruction.CUT);
        }
    }

    /** Later goals may use the variables of a disjunction, whichever branch was taken. */
    private void fillSlots(Term disjunction, List<Instruction> code) {
        if (slots != null) {
            for (Variable variable : Terms.variables(disjunction)) {
                if (!slots.isFilled(variable)) {
                    code.add(new Instruction.Unify(slots.template(variable), slots.template(variable)));
                }
            }
        }
    }

    private void addSimple(Struct goal, NameScope scope, List<Instruction> code) {
        if (goal.getArity() == 2 && goal.getName().equals("=")) {
            boolean buildsLeft = goal.getTerm(0) instanceof Variable left && (slots == null || slots.isFilled(left));
            Template built = template(goal.getArg(buildsLeft ? 0 : 1));
            code.add(new Instruction.Unify(built, template(goal.getArg(buildsLeft ? 1 : 0))));
        } else if (Atom.is(goal, "fail")) {
            code.add(Instruction.FAIL);
        } else if (!Atom.is(goal, "true")) {
            code.add(withArithmetic(goal, invoke(goal, scope)));
        }
    }

    private static Instruction withArithmetic(Struct goal, Instruction.Invoke general) {
        boolean compares = COMPARISONS.contains(goal.getName());
        if (goal.getArity() != 2 || !(compares || goal.getName().equals("is"))) {
            return general;
        }
        SmallArithmetic left = SmallArithmetic.compile(general.arguments[0]);
        SmallArithmetic right = SmallArithmetic.compile(general.arguments[1]);
        if (right == null || (compares && left == null) || mayFillSlotOf(goal)) {
            return general;
        }
        return left != null && compares
                ? new Instruction.Compare(left, goal.getName(), right, general)
                : new Instruction.Evaluate(right, general);
    }

    /** In {@code X is X + 1} the left side may be what first gives X a value, and compiled arithmetic starts on the right. */
    private static boolean mayFillSlotOf(Struct goal) {
        return goal.getName().equals("is")
                && Terms.variables(goal.getArg(0)).stream().anyMatch(Terms.variables(goal.getArg(1))::contains);
    }

    private Instruction.Invoke invoke(Struct goal, NameScope scope) {
        Template[] arguments = new Template[goal.getArity()];
        Arrays.setAll(arguments, i -> template(goal.getArg(i)));
        return new Instruction.Invoke(scope.module.procedure(goal), arguments, scope.transparent ? null : scope.module);
    }

    private Template template(Term term) {
        return slots == null ? new Template.Constant(term) : slots.template(term);
    }

    private Instruction control(Compound construct, NameScope scope, boolean last) {
        if (construct.is("\\+", 1)) {
            return conditional(new Compound("->", construct.arg(0), Atom.FAIL), Atom.TRUE, scope, last);
        } else if (isConditional(construct)) {
            return conditional(construct, Atom.FAIL, scope, last);
        } else if (construct.arg(0) instanceof Compound left && isConditional(left)) {
            return conditional(left, construct.arg(1), scope, last);
        }
        return new Instruction.Either(List.of(
                branch(code -> add(construct.arg(0), scope, last, code)),
                branch(code -> add(construct.arg(1), scope, last, code))));
    }

    private Instruction conditional(Compound ifThen, Term otherwise, NameScope scope, boolean last) {
        boolean soft = ifThen.is("*->", 2);
        boolean onlyTests = isTest(ifThen.arg(0));
        List<Instruction> tests = new ArrayList<>();
        Alternative first = branch(code -> {
            if (hasCut(ifThen.arg(0))) {
                List<Instruction> condition = new ArrayList<>();
                add(ifThen.arg(0), scope, false, condition);
                code.add(new Instruction.Opaque(new Alternative(condition)));
            } else {
                add(ifThen.arg(0), scope, false, onlyTests ? tests : code);
            }
            if (!onlyTests) {
                code.add(soft ? Instruction.SOFT_COMMIT : Instruction.COMMIT);
            }
            add(ifThen.arg(1), scope, last, code);
        });
        Alternative second = branch(code -> {
            if (soft && !onlyTests) {
                code.add(Instruction.UNLESS_PROVEN);
            }
            add(otherwise, scope, last, code);
        });
        return onlyTests
                ? new Instruction.IfTests(tests, first, second)
                : new Instruction.Either(List.of(first, second));
    }

    private Alternative branch(Consumer<List<Instruction>> compile) {
        List<Instruction> code = new ArrayList<>();
        if (slots == null) {
            compile.accept(code);
        } else {
            slots.apart(() -> compile.accept(code));
        }
        return new Alternative(code);
    }

    private static boolean isConditional(Compound term) {
        return term.is("->", 2) || term.is("*->", 2);
    }

    private static boolean isTest(Term goal) {
        if (!(goal instanceof Compound test)) {
            return false;
        } else if (test.is(",", 2)) {
            return isTest(test.arg(0)) && isTest(test.arg(1));
        }
        return test.getArity() == 1
                ? TYPE_TESTS.contains(test.getName())
                : test.getArity() == 2
                        && (COMPARISONS.contains(test.getName()) || TERM_COMPARISONS.contains(test.getName()));
    }

    private static boolean hasCut(Term goal) {
        return (goal instanceof Compound construct && (isControl(construct) || construct.is(":", 2)))
                ? Arrays.stream(Terms.arguments(construct)).anyMatch(BodyCompiler::hasCut)
                : Atom.is(goal, "!") || Atom.is(goal, "$");
    }
}
