package org.example;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.pencilmark.Pencilmark;
import org.pencilmark.PuzzleReader;
import org.pencilmark.puzzle.Entry;
import org.pencilmark.puzzle.Result;

/** Rates the puzzles of a file: {@code java -jar target/rater.jar PUZZLES [RULES.jar]}. */
public final class Rater {
    private Rater() {}

    public static void main(String[] args) {
        rate(args).forEach(System.out::println);
    }

    /** A line for each puzzle. */
    public static List<String> rate(String... args) {
        Pencilmark.Builder builder = Pencilmark.builder();
        Stream.of(args).skip(1).map(Path::of).forEach(builder::rules);
        Pencilmark pencilmark = builder.build();
        try (Stream<Entry> entries = new PuzzleReader().read(Path.of(args[0]))) {
            return entries.map(entry -> describe(pencilmark, entry)).toList();
        }
    }

    private static String describe(Pencilmark pencilmark, Entry entry) {
        if (entry instanceof Entry.Invalid invalid) {
            return invalid.error();
        }
        Result result = pencilmark.solve(((Entry.Valid) entry).puzzle());
        return entry.source() + ": " + result.status()
                + result.hardest().map(step -> " with " + step.technique()).orElse("");
    }
}
