package org.pencilmark.language;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.pencilmark.format.JsonTree;
import org.pencilmark.puzzle.Diagnostic;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Words;

/**
 * A file such as {@code messages.de.json}: one JSON object, with a translation for each key.
 *
 * @param label how errors name the file; it ends with the file's name
 */
public record MessageFile(String label, String text) {
    private static final String START = "messages.";
    private static final String END = ".json";
    private static final Pattern NAME = Pattern.compile("(?s)(.*[/\\\\])?messages\\.[A-Za-z]{2,3}(-\\w+)*\\.json");

    /** Whether a path ends with the name of a message file. */
    public static boolean isNamed(String path) {
        return NAME.matcher(path).matches();
    }

    static String nameFor(String language) {
        return START + language + END;
    }

    /** The tag in its name. */
    String language() {
        return label.substring(label.lastIndexOf(START) + START.length(), label.length() - END.length());
    }

    /** What a translator starts from: the key, with its blanks numbered. */
    public static String draftFor(String key) {
        return Translation.draftFor(key);
    }

    /** A whole message file with a draft for each key. Each line ends in a comma, so that it can be moved to any other. */
    public static String withDrafts(List<String> keys) {
        return keys.stream()
                .map(key -> "  " + JsonTree.text(key) + ": " + JsonTree.text(draftFor(key)) + ",\n")
                .collect(Collectors.joining("", "{\n", "}\n"));
    }

    /** Throws what is wrong with the file, if anything is. */
    public void check() {
        translations();
    }

    /** @throws PencilmarkException with the line and the cause of each mistake */
    Map<String, Translation> translations() {
        JsonFactory json = JsonFactory.builder()
                .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
                .build();
        Map<String, Translation> found = new LinkedHashMap<>();
        List<Diagnostic> mistakes = new ArrayList<>();
        try (JsonParser in = json.createParser(text)) {
            if (in.nextToken() != JsonToken.START_OBJECT) {
                mistakes.add(
                        mistake(in.currentTokenLocation(), "a message file is one JSON object, and starts with {"));
            } else {
                while (in.nextToken() == JsonToken.FIELD_NAME) {
                    readEntry(in, found, mistakes);
                }
                if (in.nextToken() != null) {
                    mistakes.add(mistake(in.currentTokenLocation(), "more follows the closing }; move it inside"));
                }
            }
        } catch (JsonProcessingException e) {
            String cause = e.getOriginalMessage().split(" \\(start marker", 2)[0];
            mistakes.add(mistake(Objects.requireNonNullElse(e.getLocation(), JsonLocation.NA), cause));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (!mistakes.isEmpty()) {
            throw new PencilmarkException(mistakes);
        }
        return found;
    }

    private void readEntry(JsonParser in, Map<String, Translation> found, List<Diagnostic> mistakes)
            throws IOException {
        String key = in.currentName();
        if (found.containsKey(key)) {
            mistakes.add(mistake(in.currentTokenLocation(), Words.quote(key) + " is in this file twice; keep one"));
        }
        if (in.nextToken() != JsonToken.VALUE_STRING) {
            mistakes.add(mistake(in.currentTokenLocation(), "a translation is a text in double quotes"));
            in.skipChildren();
            return;
        }
        try {
            found.put(key, new Translation(key, in.getText(), language()));
        } catch (PencilmarkException wrong) {
            mistakes.add(mistake(in.currentTokenLocation(), String.valueOf(wrong.getMessage())));
        }
    }

    private Diagnostic mistake(JsonLocation place, String cause) {
        int line = Math.max(1, place.getLineNr());
        String shown = text.lines().skip(line - 1L).findFirst().orElse("");
        return new Diagnostic(label, line, Math.max(0, place.getColumnNr()), shown, cause);
    }
}
