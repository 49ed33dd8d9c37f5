package alice.tuprolog;

import java.util.List;
import org.objenesis.Objenesis;
import org.objenesis.ObjenesisStd;

/**
 * What the engine's states consult: the clauses for a goal, and one flag. tuProlog's constructors are bypassed, because
 * they run its parser. That is slow to start, and needs a version of ANTLR that cannot share a class path with Drools'.
 */
@SuppressWarnings("serial") // Never serialised.
final class BareRunner extends EngineRunner {
    private static final Objenesis WITHOUT_CONSTRUCTOR = new ObjenesisStd();
    private static final Prolog SETTINGS = WITHOUT_CONSTRUCTOR.newInstance(FixedFlags.class);

    /** Those for the goal that is about to be resolved. */
    List<? extends ClauseInfo> clauses = List.of();

    private BareRunner() {
        super(0);
    }

    static BareRunner create() {
        return WITHOUT_CONSTRUCTOR.newInstance(BareRunner.class);
    }

    @Override
    @SuppressWarnings("unchecked") // The engine only reads the list.
    List<ClauseInfo> find(Term goal) {
        return (List<ClauseInfo>) clauses;
    }

    @Override
    Prolog getMediator() {
        return SETTINGS;
    }

    /** A new engine clears it, and nothing else looks at it. */
    @Override
    TheoryManager getTheoryManager() {
        return new TheoryManager();
    }

    private static final class FixedFlags extends Prolog {
        /** The flag is asked for at every call, and tuProlog would answer by printing a term. */
        private static final FlagManager FLAGS = new FlagManager() {
            @Override
            @SuppressWarnings("UnsynchronizedOverridesSynchronized") // It has no state.
            public boolean isOccursCheckEnabled() {
                return false;
            }
        };

        @Override
        public FlagManager getFlagManager() {
            return FLAGS;
        }
    }
}
