package org.pencilmark.wording;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;

/** Turns a rule's template, and the effect of its deduction, into English. */
public final class Sentence {
    private static final String BLANK = "{}";

    private final String template;
    private final Object[] parts;

    public Sentence(String template, Object[] parts) {
        int blanks = 0;
        for (int at = template.indexOf(BLANK); at >= 0; at = template.indexOf(BLANK, at + 1)) {
            blanks++;
        }
        if (blanks != parts.length) {
            throw new PencilmarkException("the sentence " + Words.quote(template) + " has " + blanks + " {} for "
                    + Words.count(parts.length, "value"));
        }
        this.template = template;
        this.parts = parts;
    }

    /** The template with its blanks filled in, and no closing full stop. */
    public StringBuilder reason() {
        StringBuilder text = new StringBuilder(128);
        int done = 0;
        for (Object part : parts) {
            int at = template.indexOf(BLANK, done);
            String words = String.valueOf(part);
            int end = words.startsWith("\n")
                    ? done + template.substring(done, at).stripTrailing().length()
                    : at;
            text.append(template, done, end).append(words);
            done = at + BLANK.length();
        }
        return text.append(template, done, template.length() - (template.endsWith(".") ? 1 : 0));
    }

    /** The branches of a tree, each on a new line and indented, as are the lines that it has itself. */
    public static String indented(List<? extends CharSequence> branches) {
        return ("\n" + String.join(";\n", branches)).replace("\n", "\n  ");
    }

    /** A sentence with its lines run together, for a message or an example file. */
    public static String onOneLine(String sentence) {
        return sentence.replace(".\nSo ", ", so ").replaceAll("\n *", " ");
    }

    /** How deep a line of a tree is indented: 0, 1 or 2. */
    public static int depthOf(String line) {
        return line.startsWith("    ") ? 2 : line.startsWith("  ") ? 1 : 0;
    }

    /** "Reason, so r1c1 is 5; r2c2 and r2c3 are not 7 or 8." The asides follow the reason. Cells that lose the same digits share a clause. */
    public String concluding(List<String> asides, List<Candidate> placed, List<Candidate> removed) {
        StringBuilder reason = reason();
        boolean isTree = reason.indexOf("\n") >= 0;
        List<String> effects = Notation.settled(placed);
        if (!removed.isEmpty()) {
            Map<String, List<String>> digitsOfCell = new LinkedHashMap<>();
            removed.forEach(gone -> digitsOfCell
                    .computeIfAbsent(gone.cell(), cell -> new ArrayList<>())
                    .add(gone.kind().phrase(gone.digit())));
            Map<List<String>, List<String>> cellsOfDigits = new LinkedHashMap<>();
            digitsOfCell.forEach((cell, digits) -> cellsOfDigits
                    .computeIfAbsent(digits, same -> new ArrayList<>())
                    .add(cell));
            cellsOfDigits.forEach((digits, cells) ->
                    effects.add(Words.and(cells) + (cells.size() == 1 ? " is not " : " are not ") + Words.or(digits)));
        }
        if (!asides.isEmpty()) {
            reason.append(isTree ? ".\nHere " : " (")
                    .append(String.join("; ", asides))
                    .append(isTree ? "" : ")");
        }
        for (int i = 0; i < effects.size(); i++) {
            reason.append(i > 0 ? "; " : isTree ? ".\nSo " : ", so ").append(effects.get(i));
        }
        return reason.append('.').toString();
    }
}
