package org.pencilmark.author;

import java.util.List;
import java.util.Set;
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
        StringBuilder out = new StringBuilder("example: " + Words.printable(example.name()) + "\n");
        example.technique()
                .ifPresent(name -> out.append("technique: ").append(name).append('\n'));
        example.variants().forEach(name -> out.append("variant: ").append(name).append('\n'));
        out.append(PuzzleWriter.text(example.position(), Format.TEXT));
        Expectation expected = example.expected();
        effects(out, "must: ", expected.must());
        out.append(expected.contradiction() ? "must: contradiction\n" : "");
        effects(out, "must not: ", expected.mustNot());
        if (expected.nothingElse()) {
            out.append(expected.requires() ? "must not: anything else\n" : "must not: anything\n");
        }
        expected.steps().ifPresent(count -> out.append("steps: ").append(count).append('\n'));
        expected.solutions()
                .ifPresent(count -> out.append("solutions: ").append(count).append('\n'));
        expected.says()
                .forEach(phrase ->
                        out.append("says: ").append(Words.printable(phrase)).append('\n'));
        return out.toString();
    }

    private static void effects(StringBuilder out, String key, Set<Effect> effects) {
        List<Effect> all = List.copyOf(effects);
        for (int from = 0; from < all.size(); from += EFFECTS_A_LINE) {
            out.append(key)
                    .append(Effects.write(all.subList(from, Math.min(all.size(), from + EFFECTS_A_LINE))))
                    .append('\n');
        }
    }
}
