package org.pencilmark.prolog.builtin;

import alice.tuprolog.Struct;
import alice.tuprolog.Term;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.stream.Input;
import org.pencilmark.prolog.stream.Output;
import org.pencilmark.prolog.stream.PrologStream;
import org.pencilmark.prolog.stream.PrologStream.OpenFile;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Options;
import org.pencilmark.prolog.term.StandardOrder;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.TextOf;
import org.pencilmark.prolog.term.Variable;

/** Opening, choosing, describing and closing streams. */
final class StreamPredicates extends PredicateGroup {
    /** Settings of set_stream/2 that do not change what a program reads or writes here. */
    private static final Set<String> WITHOUT_EFFECT = Set.of(
            "buffer",
            "buffer_size",
            "tty",
            "close_on_abort",
            "close_on_exec",
            "record_position",
            "representation_errors");

    private final Streams streams;

    StreamPredicates(Machine machine, Streams streams) {
        super(machine);
        this.streams = streams;
    }

    void install() {
        define("open", 3, goal -> open(goal, new Options(Atom.NIL)));
        define("open", 4, goal -> open(goal, new Options(goal.arg(3))));
        function("open_string", 2, goal -> added(Input.of(TextOf.text(goal.arg(0)), streams::checkTime)));
        function("open_null_stream", 1, goal -> added(new Output(Writer.nullWriter(), null)));
        // Its clause cannot be in streams.pl, since another file has those of append/2.
        define("append", 1, goal -> machine.delegate("$tell", goal.arg(0), new Atom("append")));
        action("close", 1, goal -> streams.close(streams.stream(goal.arg(0))));
        action("set_input", 1, goal -> streams.select(streams.input(goal.arg(0))));
        action("set_output", 1, goal -> streams.select(streams.output(goal.arg(0))));
        define("current_input", 1, goal -> isStream(goal.arg(0), streams.input()));
        define("current_output", 1, goal -> isStream(goal.arg(0), streams.output()));
        define("is_stream", 1, goal -> streams.lookUp(goal.arg(0)).isPresent());
        define("stream_property", 2, this::property);
        action("set_stream", 2, goal -> set(streams.stream(goal.arg(0)), goal.arg(1)));
        action(
                "$move_to",
                2,
                goal -> streams.input(goal.arg(0))
                        .moveTo(Terms.integer(goal.arg(1)).longValue()));
    }

    private boolean open(Goal goal, Options options) {
        Optional<Term> alias = options.get("alias");
        if (!(goal.arg(2) instanceof Variable)) {
            throw Errors.of("uninstantiation_error", goal.arg(2));
        } else if (alias.isPresent()
                && streams.lookUp(new Atom(Terms.atom(alias.get()))).isPresent()) {
            throw Errors.permission("open", "source_sink", new Compound("alias", alias.get()));
        }
        PrologStream stream = streams.files().open(goal.arg(0), goal.arg(1), options, streams::checkTime);
        streams.add(stream);
        if (stream instanceof Input input) {
            options.get("eof_action").ifPresent(input::onEnd);
        }
        alias.ifPresent(name -> streams.name(stream, Terms.atom(name)));
        return unify(goal.arg(2), stream.term());
    }

    private Term added(PrologStream stream) {
        streams.add(stream);
        return stream.term();
    }

    private boolean isStream(Term given, PrologStream stream) {
        return given instanceof Variable
                ? unify(given, stream.term())
                : streams.stream(given).equals(stream);
    }

    private boolean property(Goal goal) {
        boolean any = goal.arg(0) instanceof Variable;
        Term wanted = goal.arg(1);
        List<Term> found = new ArrayList<>();
        for (PrologStream stream : any ? streams.all() : List.of(streams.stream(goal.arg(0)))) {
            // Only the properties of the wanted name are kept, so that asking for one leaves no choice point.
            properties(stream).stream()
                    .filter(property ->
                            !(wanted instanceof Struct named) || named.getName().equals(property.getName()))
                    .forEach(property -> found.add(Compound.pair(any ? stream.term() : goal.arg(0), property)));
        }
        return machine.each(Compound.pair(goal.arg(0), wanted), found.stream());
    }

    private List<Struct> properties(PrologStream stream) {
        Optional<OpenFile> file = stream.file();
        List<Struct> all = new ArrayList<>();
        file.ifPresent(open -> all.add(valued("file_name", open.path().toString())));
        all.add(valued("mode", file.map(OpenFile::mode).orElse(stream instanceof Input ? "read" : "write")));
        all.add(new Atom(stream instanceof Input ? "input" : "output"));
        streams.aliasesOf(stream).forEach(alias -> all.add(valued("alias", alias)));
        all.add(new Compound("position", position(stream)));
        if (stream instanceof Input input) {
            all.add(valued("end_of_stream", input.hasMetEnd() ? "at" : "not"));
            all.add(valued("eof_action", input.endAction()));
        }
        all.add(valued("type", file.filter(OpenFile::binary).isPresent() ? "binary" : "text"));
        all.add(valued("encoding", file.map(OpenFile::encoding).orElse("utf8")));
        return all;
    }

    /** The last argument is SWI-Prolog's count of bytes, for which the count of characters stands in. */
    private static Term position(PrologStream stream) {
        Int characters = new Int(stream.characters());
        return new Compound(
                "$stream_position", characters, new Int(stream.line()), new Int(stream.column()), characters);
    }

    private static Struct valued(String name, String value) {
        return new Compound(name, new Atom(value));
    }

    private void set(PrologStream stream, Term setting) {
        Compound named = Terms.compound(setting);
        if (named.is("alias", 1)) {
            rename(stream, Terms.atom(named.arg(0)));
        } else if (named.is("eof_action", 1) && stream instanceof Input input) {
            input.onEnd(named.arg(0));
        } else if (named.is("encoding", 1) || named.is("type", 1)) {
            // The host has chosen how its own streams are encoded, but a file's encoding matters.
            if (stream.file().isPresent()
                    && properties(stream).stream().allMatch(has -> StandardOrder.compare(has, named) != 0)) {
                throw Errors.explained(
                        "give it as an option of open/4", "permission_error", new Atom("set"), named, stream.term());
            }
        } else if (!WITHOUT_EFFECT.contains(named.getName())) {
            throw Errors.domain("stream_attribute", setting);
        }
    }

    /** The standard aliases must go on naming streams of their own direction. */
    private void rename(PrologStream stream, String alias) {
        boolean writes = alias.equals("user_output") || alias.equals("user_error");
        if (stream instanceof Input ? writes : alias.equals("user_input")) {
            throw Errors.permission(writes ? "output" : "input", "stream", stream.term());
        }
        streams.name(stream, alias);
    }
}
