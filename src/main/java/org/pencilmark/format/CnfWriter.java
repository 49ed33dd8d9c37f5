package org.pencilmark.format;

import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.pencilmark.cover.Cover;

/**
 * Writes an exact cover as DIMACS CNF. Variable n is option n, counting from 1, and the models are the solutions, one
 * for one: any further variable is a function of the options.
 */
public final class CnfWriter {
    /** Up to this many options, "at most one" is a clause for each pair; above, a ladder of linear size. */
    private static final int MOST_PAIRED = 16;

    private final Cover cover;
    private final BitSet allowed;
    private int variables;
    private long clauses;
    private @Nullable Appendable out;

    private CnfWriter(Cover cover, BitSet allowed) {
        this.cover = cover;
        this.allowed = allowed;
    }

    /** The comment, one line, says what the variables stand for. */
    public static void write(Cover cover, BitSet allowed, String comment, Appendable out) throws IOException {
        CnfWriter writer = new CnfWriter(cover, allowed);
        // The header needs the totals, so the first pass only counts.
        writer.pass();
        out.append("c " + comment + "\np cnf " + writer.variables + " " + writer.clauses + "\n");
        writer.out = out;
        writer.pass();
    }

    private void pass() throws IOException {
        variables = cover.optionCount();
        for (int option = 0; option < cover.optionCount(); option++) {
            if (!allowed.get(option) || !cover.hasPrimaryItem(option)) {
                clause(-(option + 1));
            }
        }
        for (int item = 0; item < cover.itemCount(); item++) {
            int[] options = cover.optionsOf(item);
            if (item < cover.primaryCount()) {
                clause(Arrays.stream(options).map(option -> option + 1).toArray());
            }
            atMostOne(Arrays.stream(options)
                    .filter(allowed::get)
                    .map(option -> option + 1)
                    .toArray());
        }
    }

    private void atMostOne(int[] literals) throws IOException {
        if (literals.length <= MOST_PAIRED) {
            for (int i = 0; i < literals.length; i++) {
                for (int j = i + 1; j < literals.length; j++) {
                    clause(-literals[i], -literals[j]);
                }
            }
            return;
        }
        int anyBefore = literals[0];
        for (int i = 1; i < literals.length; i++) {
            int anySoFar = ++variables;
            clause(-anyBefore, -literals[i]);
            clause(-anyBefore, anySoFar);
            clause(-literals[i], anySoFar);
            clause(anyBefore, literals[i], -anySoFar);
            anyBefore = anySoFar;
        }
    }

    private void clause(int... literals) throws IOException {
        clauses++;
        if (out != null) {
            StringBuilder line = new StringBuilder();
            for (int literal : literals) {
                line.append(literal).append(' ');
            }
            out.append(line.append("0\n"));
        }
    }
}
