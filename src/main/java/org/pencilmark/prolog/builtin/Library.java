package org.pencilmark.prolog.builtin;

import java.util.Random;
import org.pencilmark.prolog.clp.Clpfd;
import org.pencilmark.prolog.engine.Database;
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
        Random random = new NotedRandom(machine.database(), seed);
        Arithmetic arithmetic = new Arithmetic(random);
        new TermPredicates(machine).install(arithmetic);
        new ListPredicates(machine).install();
        new AssocPredicates(machine).install();
        new SetPredicates(machine).install();
        new TextPredicates(machine).install();
        new TextConversions(machine).install();
        machine.database().defer(() -> {
            new CharacterTypes(machine).install();
            new WholeTermPredicates(machine).install();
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

    /** Taking a number changes what later queries get, as an assert does. */
    @SuppressWarnings("serial") // Never serialised.
    private static final class NotedRandom extends Random {
        private final transient Database database;

        NotedRandom(Database database, long seed) {
            super(seed);
            this.database = database;
        }

        @Override
        protected int next(int bits) {
            database.noteChange();
            return super.next(bits);
        }
    }
}
