package org.pencilmark.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SuggestionTest {
    private static final List<String> LETTERS = List.of("a", "b", "c");

    @Test
    void aShortWordIsSuggestedJustWhenOneSlipAwayFromIt() {
        List<String> words = Stream.iterate(LETTERS, SuggestionTest::lengthened)
                .limit(4)
                .flatMap(List::stream)
                .toList();
        for (String typed : words) {
            assertThat(words)
                    .filteredOn(known -> Words.suggestion(typed, List.of(known)).isPresent())
                    .as(typed)
                    .containsExactlyElementsOf(
                            words.stream().filter(slips(typed)::contains).toList());
        }
    }

    @Test
    void theNearestWordWinsAndThenTheFirstInTheAlphabet() {
        assertThat(Words.suggestion("Colums", List.of("colours", "columns", "rows")))
                .contains("did you mean \"columns\"?");
        assertThat(Words.suggestion("rage", List.of("page", "cage"))).contains("did you mean \"cage\"?");
    }

    private static List<String> lengthened(List<String> words) {
        return words.stream()
                .flatMap(word -> LETTERS.stream().map(word::concat))
                .toList();
    }

    /** The word with a letter added, dropped, replaced (perhaps by itself), or swapped with the next. */
    private static Set<String> slips(String word) {
        Set<String> slips = new HashSet<>();
        for (int i = 0; i <= word.length(); i++) {
            String before = word.substring(0, i);
            String after = word.substring(i);
            LETTERS.forEach(letter -> slips.add(before + letter + after));
            if (!after.isEmpty()) {
                slips.add(before + after.substring(1));
                LETTERS.forEach(letter -> slips.add(before + letter + after.substring(1)));
            }
            if (after.length() > 1) {
                slips.add(before + after.charAt(1) + after.charAt(0) + after.substring(2));
            }
        }
        return slips;
    }
}
