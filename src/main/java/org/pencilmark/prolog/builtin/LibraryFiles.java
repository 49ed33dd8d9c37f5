package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pencilmark.format.TextInput;
import org.pencilmark.prolog.engine.Database;
import org.pencilmark.prolog.syntax.Operators;
import org.pencilmark.prolog.syntax.Parser;
import org.pencilmark.prolog.term.Str;

/**
 * The .pl files beside this class. Reading them all would be much of the start-up, so a file is cut up when a name is not
 * in those before it, and a clause is read when its name is first used. All machines share the outcome.
 */
final class LibraryFiles implements Database.LibraryText {
    static final LibraryFiles ALL = new LibraryFiles();

    /** Those that most programs need come first. All the clauses of one name are in one file. */
    private static final List<String> FILES = List.of(
            "control",
            "error",
            "lists",
            "apply",
            "solutions",
            "text",
            "clpfd",
            "propagators",
            "output",
            "database",
            "grammar",
            "pairs",
            "yall",
            "aggregate",
            "structure",
            "streams",
            "tabling",
            "expansion",
            "assoc",
            "ordsets",
            "dcg",
            "random",
            "nb_set",
            "heaps",
            "option",
            "debug",
            "terms",
            "files",
            "writef",
            "plunit",
            "ugraphs",
            "rbtrees",
            "hashtable",
            "compatibility");

    private final Operators operators = new Operators();
    private final Map<String, Map<String, StringBuilder>> texts = new ConcurrentHashMap<>();
    private final Map<String, List<Term>> clauses = new ConcurrentHashMap<>();

    private LibraryFiles() {}

    @Override
    public List<Term> clauses(String name) {
        for (String file : FILES) {
            StringBuilder text = byName(file).get(name);
            if (text != null) {
                return clauses.computeIfAbsent(name, unread -> read(text.toString()));
            }
        }
        return List.of();
    }

    @Override
    public Set<String> names() {
        return FILES.stream().flatMap(file -> byName(file).keySet().stream()).collect(Collectors.toSet());
    }

    private Map<String, StringBuilder> byName(String file) {
        return texts.computeIfAbsent(file, LibraryFiles::split);
    }

    /** In these files a clause starts a line with its name, and its further lines are indented. */
    private static Map<String, StringBuilder> split(String file) {
        Map<String, StringBuilder> byName = new HashMap<>();
        StringBuilder text = new StringBuilder();
        for (String line : TextInput.resource(LibraryFiles.class, file + ".pl").split("\n", -1)) {
            if (!line.isEmpty() && line.charAt(0) != '%') {
                text = line.charAt(0) == ' '
                        ? text
                        : byName.computeIfAbsent(nameAtStart(line), name -> new StringBuilder());
                text.append(line).append('\n');
            }
        }
        return byName;
    }

    private static String nameAtStart(String line) {
        int end = 1;
        while ("( .".indexOf(line.charAt(end)) < 0) {
            end++;
        }
        return line.substring(0, end).replace("'", "");
    }

    private List<Term> read(String text) {
        Parser parser = new Parser(text, operators, Str::new);
        return Stream.generate(parser::next)
                .takeWhile(Optional::isPresent)
                .map(read -> read.get().term())
                .toList();
    }
}
