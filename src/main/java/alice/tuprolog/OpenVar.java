package alice.tuprolog;

/** A variable that is cheap to make, and that its owner binds. */
@SuppressWarnings({"serial", "deprecation"}) // Never serialised; the constructor has no replacement for subclasses.
public abstract class OpenVar extends Var implements Cloneable {
    /** The term with its bindings followed: {@code getTerm}, without a call that could go to any class of term. */
    public static Term valueOf(Term term) {
        return term instanceof OpenVar variable ? variable.getTerm() : term;
    }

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
}
