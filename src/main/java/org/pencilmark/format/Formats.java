package org.pencilmark.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.pencilmark.puzzle.Kind;

/**
 * The formats that one input may be in. Each kind adds its own. A line is offered to the formats that fill a file, then to
 * the signed ones, and then to the bare ones, each in the order in which they were added.
 */
public final class Formats {
    /** How many lines may come before the start of a format that overrules the file's name. */
    private static final int MOST_TITLE_LINES = 8;

    private final List<TathamGame> games = new ArrayList<>();
    private final List<PuzzLink.Type> linkTypes = new ArrayList<>();
    private final List<JsonFormat> json = new ArrayList<>();
    private final List<XmlFormat> xml = new ArrayList<>();
    private final List<FileFormat> files = new ArrayList<>();
    private final List<SignedFormat> signed =
            new ArrayList<>(List.of(new TathamSave(games), new TathamLink(games), new PuzzLink(linkTypes)));
    private final List<TextFormat> bare = new ArrayList<>(List.of(new JsonText(json)));
    private final Function<Kind, String> advice;

    /** The advice is what to tell a user whose text is in none of a kind's formats. */
    public Formats(Function<Kind, String> advice) {
        this.advice = advice;
    }

    public void addFile(FileFormat format) {
        files.add(format);
    }

    public void addSigned(SignedFormat format) {
        signed.add(format);
    }

    public void addBare(TextFormat format) {
        bare.add(format);
    }

    public void addJson(JsonFormat format) {
        json.add(format);
    }

    public void addXml(XmlFormat format) {
        xml.add(format);
    }

    /** Its game IDs, links and saved games. */
    public void addGame(TathamGame game) {
        games.add(game);
        signed.add(game);
    }

    public void addLink(PuzzLink.Type type) {
        linkTypes.add(type);
    }

    String advice(Kind kind) {
        return advice.apply(kind);
    }

    List<XmlFormat> xml() {
        return xml;
    }

    /** The format that fills the file from this line on, if its text, or else its name or the user, says so. */
    Optional<FileFormat> fileAt(TextLine line, String name, Expected expected) {
        String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        return signedFileAt(line, expected)
                .or(() -> files.stream()
                        .filter(format -> expected.allows(format.kind()) && !line.isGap())
                        .filter(format -> format.extensions().contains(extension) || format.isNamed(expected.format()))
                        .findFirst()
                        .filter(named -> line.onward()
                                .limit(MOST_TITLE_LINES)
                                .noneMatch(later -> signedAt(later, expected).isPresent()
                                        || !signedFileAt(later, expected)
                                                .orElse(named)
                                                .equals(named))));
    }

    Optional<SignedFormat> signedAt(TextLine line, Expected expected) {
        return signed.stream().filter(format -> format.startsAt(line, expected)).findFirst();
    }

    /** The puzzles that start at this line, in the first format that claims it. */
    List<Passage> claim(TextLine line, ReadContext context) {
        List<Passage> passages = signedAt(line, context.expected())
                .map(format -> List.of(format.take(line, context)))
                .orElse(List.of());
        for (int i = 0; passages.isEmpty() && i < bare.size(); i++) {
            passages = bare.get(i).claim(line, context);
        }
        return passages;
    }

    private Optional<FileFormat> signedFileAt(TextLine line, Expected expected) {
        return files.stream()
                .filter(format -> expected.allows(format.kind()) && format.startsAt(line, expected))
                .findFirst();
    }
}
