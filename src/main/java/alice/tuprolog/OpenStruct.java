package alice.tuprolog;

import java.util.List;
import java.util.Map;

/** A structure that stays of its own class when the engine renames a clause. */
@SuppressWarnings({"serial", "deprecation"}) // Never serialised; the constructor has no replacement for subclasses.
public abstract class OpenStruct extends Struct implements Cloneable {
    /** In place of the superclass's, which a clone could not replace. */
    private Term[] arguments;

    protected OpenStruct(String name, Term... arguments) {
        super(name, arguments);
        this.arguments = arguments;
    }

    /** Whether every use of its clause can have this same object, so that it need not be renamed. */
    protected boolean isShared() {
        return true;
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

    @Override
    public final Term getArg(int index) {
        return arguments[index];
    }

    @Override
    public final Term getTerm(int index) {
        return arguments[index].getTerm();
    }

    @Override
    public final void setArg(int index, Term argument) {
        arguments[index] = argument;
    }

    @Override
    final Term copy(Map<Var, Var> fresh, int context) {
        if (isShared()) {
            return this;
        }
        Term[] renamed = new Term[arguments.length];
        for (int i = 0; i < renamed.length; i++) {
            renamed[i] = arguments[i].copy(fresh, 0);
        }
        return with(renamed);
    }

    /** The engine would unify each head four times, with an occurs check that makes recursion over a list quadratic. */
    @Override
    public final boolean match(Term head) {
        return true;
    }

    /** {@link Resolution#unifyHead} does it instead. */
    @Override
    final boolean unify(List<Var> bound, List<Var> boundInHead, Term head, boolean occursCheck) {
        return true;
    }
}
