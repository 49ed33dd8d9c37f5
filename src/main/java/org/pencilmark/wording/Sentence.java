package org.pencilmark.wording;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Location;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.Phrase;
import org.pencilmark.puzzle.Phrase.Joint;

/** Puts a step's sentence together from its reason and its effect, and reads the lines of one. */
public final class Sentence {
    private static final String WITH_ASIDES = "{} ({})";
    private static final String TREE_WITH_ASIDES = "{}.\nHere {}";

    private Sentence() {}

    /** The reason, and after it what must be added about where its links come from. */
    public static Message withAsides(Message reason, List<Message> asides) {
        if (asides.isEmpty()) {
            return reason;
        }
        return Message.of(
                reason.toString().contains("\n") ? TREE_WITH_ASIDES : WITH_ASIDES, reason, Joint.SEMICOLONS.of(asides));
    }

    /** The key of the rule's own words, whether or not asides follow them. */
    public static String keyOfReason(Message message) {
        boolean hasAsides = message.key().equals(WITH_ASIDES) || message.key().equals(TREE_WITH_ASIDES);
        return hasAsides && message.arguments().get(0) instanceof Message reason ? reason.key() : message.key();
    }

    /** "Reason, so r1c1 is 5; r2c2 and r2c3 are not 7 or 8.", in the language in which a callback adds each message to the text. */
    public static String concluding(
            Message message, List<Candidate> placed, List<Candidate> removed, BiConsumer<Message, StringBuilder> say) {
        StringBuilder text = new StringBuilder(128);
        say.accept(message, text);
        List<Message> effects = effects(placed, removed);
        for (int i = 0; i < effects.size(); i++) {
            if (i > 0) {
                say.accept(effects.get(i), text.append("; "));
            } else if (text.indexOf("\n") >= 0) {
                say.accept(new Message("So {}", List.of(effects.get(i))), text.append(".\n"));
            } else {
                say.accept(new Message(", so {}", List.of(effects.get(i))), text);
            }
        }
        return text.append('.').toString();
    }

    /** Cells that lose the same digits share a clause. */
    private static List<Message> effects(List<Candidate> placed, List<Candidate> removed) {
        List<Message> effects = Notation.settled(placed);
        if (!removed.isEmpty()) {
            Map<Location, List<Phrase>> digitsOfCell = new LinkedHashMap<>();
            removed.forEach(gone -> digitsOfCell
                    .computeIfAbsent(Location.of(gone), cell -> new ArrayList<>())
                    .add(gone.kind().phrase(gone.digit())));
            Map<List<Phrase>, List<Location>> cellsOfDigits = new LinkedHashMap<>();
            digitsOfCell.forEach((cell, digits) -> cellsOfDigits
                    .computeIfAbsent(digits, same -> new ArrayList<>())
                    .add(cell));
            cellsOfDigits.forEach((digits, cells) -> effects.add(Notation.areNot(cells, digits)));
        }
        return effects;
    }

    /** A sentence with its lines run together, for a message or an example file. */
    public static String onOneLine(String sentence) {
        return sentence.replace(".\nSo ", ", so ").replaceAll("\n *", " ");
    }

    /** How deep a line of a tree is indented: 0, 1 or 2. */
    public static int depthOf(String line) {
        return line.startsWith("    ") ? 2 : line.startsWith("  ") ? 1 : 0;
    }
}
