package org.pencilmark.prolog.engine;
/** A predicate in Java. It succeeds at most once, though it may hand the machine further goals to prove. */
public interface Builtin {
    boolean run(Machine machine, Goal goal);
}
