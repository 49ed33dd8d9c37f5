package alice.tuprolog;

import java.util.List;

/** A structure that is cheap to make, and that its owner unifies. */
@SuppressWarnings({"serial", "deprecation"}) // Never serialised; the constructor has no replacement for subclasses.
public abstract class OpenStruct extends Struct implements Cloneable {
    /** In place of the superclass's, which a clone could not replace. */
    private Term[] arguments;

    protected OpenStruct(String name, Term... arguments) {
        super(name, arguments);
        this.arguments = arguments;
    }

    /** The same name with as many other arguments. A clone is half the size of a new term, which builds a string. */
    public final OpenStruct with(Term... others) {
        try {
            OpenStruct copy = (OpenStruct) clone();
            copy.arguments = others;
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    /** The term's own array, with no binding followed. */
    public final Term[] arguments() {
        return arguments;
    }

    @Override
    public final Term getArg(int index) {
        return arguments[index];
    }

    @Override
    public final Term getTerm(int index) {
        return OpenVar.valueOf(arguments[index]);
    }

    @Override
    public final void setArg(int index, Term argument) {
        arguments[index] = argument;
    }

    /** The engine would unify each head four times, with an occurs check that makes recursion over a list quadratic. */
    @Override
    public final boolean match(Term head) {
        return true;
    }

    @Override
    final boolean unify(List<Var> bound, List<Var> boundInHead, Term head, boolean occursCheck) {
        return true;
    }
}
