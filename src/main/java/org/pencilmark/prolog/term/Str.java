package org.pencilmark.prolog.term;

import alice.tuprolog.OpenStruct;

/** A string: what double quotes give. */
@SuppressWarnings("serial")
public final class Str extends OpenStruct {
    public Str(String text) {
        super(text);
    }
}
