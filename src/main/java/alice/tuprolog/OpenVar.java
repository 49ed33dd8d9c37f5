package alice.tuprolog;

import java.util.Map;

/** A variable that stays of its own class when the engine renames a clause, and that its owner binds. */
@SuppressWarnings({"serial", "deprecation"}) // Never serialised; the constructor has no replacement for subclasses.
public abstract class OpenVar extends Var implements Cloneable {
    protected abstract Var fresh();

    /** A clone is half the size of a new variable, which builds a name, and takes no global lock. */
    protected final OpenVar cloned() {
        try {
            return (OpenVar) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    /** Binds without a record; {@link #free} undoes it. */
    public final void link(Term value) {
        setLink(value);
    }

    @Override
    final Term copy(Map<Var, Var> renamed, int context) {
        Var copy = renamed.get(this);
        if (copy == null) {
            copy = fresh();
            renamed.put(this, copy);
        }
        return copy;
    }
}
