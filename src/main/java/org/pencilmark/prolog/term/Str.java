package org.pencilmark.prolog.term;

import alice.tuprolog.OpenStruct;
import alice.tuprolog.Term;
import alice.tuprolog.Var;
import java.util.Map;

/** A string: what double quotes give. */
@SuppressWarnings("serial")
public final class Str extends OpenStruct {
    public Str(String text) {
        super(text);
    }

    @Override
    protected Term renamed(Map<Var, Var> fresh) {
        return this;
    }
}
