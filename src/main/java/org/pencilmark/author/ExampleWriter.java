package org.pencilmark.author;

import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.pencilmark.kinds.PuzzleWriter;
import org.pencilmark.puzzle.Format;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.run.Effect;

/** Writes an example as {@link ExampleReader} reads it. */
public final class ExampleWriter {
    private static final int EFFECTS_A_LINE = 12;

    private ExampleWriter() {}

    /** The position must have its pencil marks filled in. */
    public static String write(Example example) {
        StringBuilder out = new StringBuilder();
        BiConsumer<String, Object> line = (key, value) -> out.append(key + ": " + value + "\n");
        line.accept("example", Words.printable(example.name()));
        example.technique().ifPresent(name -> line.accept("technique", name));
        example.variants().forEach(name -> line.accept("variant", name));
        out.append(PuzzleWriter.text(example.position(), Format.TEXT));
        Expectation expected = example.expected();
        effects("must", expected.must(), line);
        if (expected.contradiction()) {
            line.accept("must", "contradiction");
        }
        effects("must not", expected.mustNot(), line);
        if (expected.nothingElse()) {
            line.accept("must not", expected.requires() ? "anything else" : "anything");
        }
        expected.steps().ifPresent(count -> line.accept("steps", count));
        expected.solutions().ifPresent(count -> line.accept("solutions", count));
        expected.says().forEach(phrase -> line.accept("says", Words.printable(phrase)));
        return out.toString();
    }

    private static void effects(String key, Set<Effect> effects, BiConsumer<String, Object> line) {
        List<Effect> all = List.copyOf(effects);
        for (int from = 0; from < all.size(); from += EFFECTS_A_LINE) {
            line.accept(key, Effects.write(all.subList(from, Math.min(all.size(), from + EFFECTS_A_LINE))));
        }
    }
}
