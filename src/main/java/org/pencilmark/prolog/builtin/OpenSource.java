package org.pencilmark.prolog.builtin;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pencilmark.prolog.engine.Procedure;
import org.pencilmark.prolog.engine.PrologModule;

/** A text that is being consulted. */
final class OpenSource {
    final String name;
    final String text;
    final @Nullable Path file;

    /** What its clauses are marked with: the file's full path, or else the text's name. */
    final Object origin;

    /** The procedures that it has given a clause so far. */
    final Set<Procedure> procedures = new HashSet<>();

    /** The goals of initialization/1. */
    final List<Runnable> afterwards = new ArrayList<>();

    final ConditionalCompilation conditions = new ConditionalCompilation();

    /** Where its next clause goes. */
    PrologModule module;

    /** Where its latest clause starts. */
    int offset;

    OpenSource(String name, String text, @Nullable Path file, Object origin, PrologModule module) {
        this.name = name;
        this.text = text;
        this.file = file;
        this.origin = origin;
        this.module = module;
    }

    long line(int position) {
        return 1 + text.chars().limit(position).filter(c -> c == '\n').count();
    }

    /** The start of a message about a place in it. */
    String at(int position) {
        return name + ":" + line(position) + ": ";
    }
}
