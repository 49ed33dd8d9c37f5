package org.pencilmark.language;

import com.ibm.icu.text.MessageFormat;
import com.ibm.icu.text.MessagePattern;
import com.ibm.icu.util.ULocale;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pencilmark.puzzle.Location;
import org.pencilmark.puzzle.Message;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Phrase;
import org.pencilmark.puzzle.Words;

/**
 * One message in one language, in ICU's MessageFormat. Grammar needs more than the arguments' words, so {@code {0_dative}}
 * asks for an argument in a form, and {@code form} is the one that this message was asked for.
 */
final class Translation {
    /** The form of a message that is asked for in no particular one. */
    static final String PLAIN = "other";

    private static final String FORM = "form";
    private static final String COUNT = "count";
    private static final String VALUE = "value";
    private static final String KIND = "kind";
    private static final Pattern BLANK = Pattern.compile("(\\d{1,4})(?:_(\\w+))?");

    private final MessageFormat format;
    private final List<Blank> blanks = new ArrayList<>();

    /** What the pattern calls it, which argument it is, and what is wanted of that. */
    private record Blank(String name, int index, String wanted) {}

    /** ICU reads only the branches that it takes, so an argument is said only if it is used. */
    private record Unsaid(Supplier<String> words) {
        @Override
        public String toString() {
            return words.get();
        }
    }

    /** @throws PencilmarkException if the pattern is faulty, or asks for what the key does not have */
    Translation(String key, String pattern, String language) {
        try {
            MessagePattern parsed = new MessagePattern(pattern);
            for (int i = 0; i < parsed.countParts(); i++) {
                if (parsed.getPartType(i) == MessagePattern.Part.Type.ARG_START) {
                    addBlank(
                            parsed.getSubstring(parsed.getPart(i + 1)),
                            parsed.getPart(i).getArgType(),
                            Message.blanksIn(key));
                }
            }
            format = new MessageFormat(pattern, ULocale.forLanguageTag(language));
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new PencilmarkException(
                    pattern.contains(Message.BLANK)
                            ? "a translation numbers its blanks: write {0}, {1} and so on for {}"
                            : "this is not a MessageFormat pattern: " + e.getMessage(),
                    e);
        }
    }

    private void addBlank(String name, MessagePattern.ArgType use, int arguments) {
        Matcher parts = BLANK.matcher(name);
        String wanted = FORM;
        if (parts.matches() && Integer.parseInt(parts.group(1)) < arguments) {
            wanted = parts.group(2) == null ? PLAIN : parts.group(2);
            blanks.add(new Blank(name, Integer.parseInt(parts.group(1)), wanted));
        } else if (!name.equals(FORM)) {
            throw new PencilmarkException("there is no {" + name + "}; the key has " + Words.count(arguments, "blank")
                    + (arguments == 0 ? "" : ", and the first is {0}"));
        }
        boolean takesText = use == MessagePattern.ArgType.NONE || use == MessagePattern.ArgType.SELECT;
        if (!takesText && !wanted.equals(COUNT) && !wanted.equals(VALUE)) {
            throw new PencilmarkException("{" + name + "} is words, and a number is needed here; write the like of"
                    + " {0_count, plural, ...} for how many items a list has, or {0_value, plural, ...} for a number");
        }
    }

    /** The pattern that says just what the key does. */
    static String draftFor(String key) {
        String[] pieces = key.split(Pattern.quote(Message.BLANK), -1);
        StringBuilder draft = new StringBuilder();
        for (int i = 0; i < pieces.length; i++) {
            draft.append(i == 0 ? "" : "{" + (i - 1) + "}")
                    .append(pieces[i].replace("'", "''").replaceAll("[{}]+", "'$0'"));
        }
        return draft.toString();
    }

    /** @param say gives the words of an argument in a form */
    String say(List<Phrase> arguments, String form, BiFunction<Phrase, String, String> say) {
        Map<String, Object> values = new HashMap<>();
        values.put(FORM, form);
        for (Blank blank : blanks) {
            Phrase argument = arguments.get(blank.index);
            values.put(
                    blank.name,
                    switch (blank.wanted) {
                        case COUNT -> countOf(argument);
                        case VALUE -> argument instanceof Phrase.Numeral number ? number.value() : countOf(argument);
                        case KIND -> kindOf(argument).orElse(PLAIN);
                        case FORM -> new Unsaid(() -> say.apply(argument, form));
                        default -> new Unsaid(() -> say.apply(argument, blank.wanted));
                    });
        }
        // A MessageFormat is not thread-safe.
        return format.clone().format(values).replace(" \n", "\n");
    }

    /** A message with one argument, such as "rows 2 and 5", stands for as many things as that does. */
    private static long countOf(Phrase phrase) {
        if (phrase instanceof Phrase.Series series) {
            return series.items().size();
        }
        return phrase instanceof Message message && message.arguments().size() == 1
                ? countOf(message.arguments().get(0))
                : 1;
    }

    /** The kind of puzzle that the phrase's first cell is in. */
    private static Optional<String> kindOf(Phrase phrase) {
        if (phrase instanceof Location cell) {
            return Optional.of(Words.spelling(cell.kind()));
        }
        List<Phrase> parts = phrase instanceof Phrase.Series series
                ? series.items()
                : phrase instanceof Message message ? message.arguments() : List.of();
        return parts.stream().flatMap(part -> kindOf(part).stream()).findFirst();
    }
}
