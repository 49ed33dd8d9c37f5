package org.pencilmark.prolog.builtin;

import org.pencilmark.prolog.clp.Clpfd;
import org.pencilmark.prolog.engine.Machine;

/** Gives a machine all its predicates: those in Java, and those of {@link LibraryFiles}. */
public final class Library {
    private Library() {}

    /** One with the library's clauses, which needs {@link #install} before it can run them. */
    public static Machine newMachine() {
        return new Machine(LibraryFiles.ALL);
    }

    /** Returns the constraint library, for its count of decisions. */
    public static Clpfd install(Machine machine, Streams streams, long seed) {
        RandomNumbers random = new RandomNumbers(machine.database(), seed);
        Arithmetic arithmetic = new Arithmetic(random);
        new TermPredicates(machine).install(arithmetic);
        new ListPredicates(machine).install();
        new ListShortcuts(machine).install();
        new TextPredicates(machine).install();
        new TextConversions(machine).install();
        machine.database().defer(() -> {
            new CharacterTypes(machine).install();
            new WholeTermPredicates(machine).install();
            new HeapPredicates(machine).install();
            new AssocPredicates(machine).install();
            new SetPredicates(machine).install();
        });
        new IntegerPredicates(machine).install();
        new OperatorPredicates(machine).install();
        new StatePredicates(machine).install(random);
        new DatabasePredicates(machine).install();
        new Declarations(machine).install();
        new FlagPredicates(machine).install();
        new AttributePredicates(machine).install();
        new TablingPredicates(machine).install();
        streams.install(arithmetic);
        return Clpfd.install(machine);
    }
}
