package org.pencilmark.prolog.builtin;

import alice.tuprolog.Struct;
import alice.tuprolog.Term;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.engine.Procedure.Declared;
import org.pencilmark.prolog.engine.PrologModule;
import org.pencilmark.prolog.engine.PrologModule.Qualified;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Terms;

/** What a program says of its predicates and modules. */
final class Declarations extends PredicateGroup {
    Declarations(Machine machine) {
        super(machine);
    }

    void install() {
        declaration("dynamic", Declared.DYNAMIC);
        declaration("thread_local", Declared.DYNAMIC);
        declaration("multifile", Declared.MULTIFILE);
        declaration("discontiguous", Declared.DISCONTIGUOUS);
        declaration("module_transparent", Declared.TRANSPARENT);
        forEachItem("meta_predicate", this::declareMeta);
        forEachItem("export", item -> item.module().export(Indicator.of(item).entry()));
        action(
                "abolish",
                1,
                goal -> Indicator.of(goal.context().strip(goal.arg(0)))
                        .own(database)
                        .abolish());
        define("current_module", 1, goal -> {
            List<PrologModule> modules = List.copyOf(database.modules());
            return machine.each(goal.arg(0), modules.stream().map(PrologModule::name));
        });
        function("context_module", 1, goal -> goal.context().name());
        function("$qualified", 2, goal -> {
            Qualified stripped = goal.context().strip(goal.arg(0));
            return stripped.module().qualifyUnlessUser(stripped.term());
        });
        define("strip_module", 3, goal -> {
            Qualified stripped = goal.context().strip(goal.arg(0));
            return unify(goal.arg(1), stripped.module().name()) && unify(goal.arg(2), stripped.term());
        });
    }

    private void forEachItem(String name, Consumer<Qualified> declare) {
        action(name, 1, goal -> Indicator.forEachItem(goal.arg(0), goal.context(), declare));
    }

    private void declaration(String name, Declared declared) {
        forEachItem(name, item -> declare(item, declared));
    }

    private void declare(Qualified item, Declared declared) {
        if (item.term() instanceof Compound withOptions && withOptions.is("as", 2)) {
            Indicator.forEachItem(withOptions.arg(0), item.module(), inner -> declare(inner, declared));
        } else {
            Indicator.of(item).own(database).declare(declared);
        }
    }

    private void declareMeta(Qualified item) {
        Struct head = item.callable();
        List<Integer> positions = IntStream.range(0, head.getArity())
                .filter(i -> needsModule(head.getTerm(i)))
                .boxed()
                .toList();
        database.own(item.module(), head.getName(), head.getArity()).declareMetaArguments(positions);
    }

    private static boolean needsModule(Term mode) {
        if (mode instanceof Int) {
            return true;
        } else if (!(mode instanceof Atom)
                || !List.of(":", "^", "//", "+", "-", "?", "*", "++", "--").contains(Terms.atom(mode))) {
            throw Errors.domain("meta_argument_specifier", mode);
        }
        return List.of(":", "^", "//").contains(Terms.atom(mode));
    }
}
