package org.pencilmark.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageCommandsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve --explain puzzles/easy.sdk | gelöst mit Regeln in
            solve --explain puzzles/easy.sdk | Versteckter Einer: In Block
            solve ................           | es gibt mehrere Lösungen
            solve --engine dlx puzzles/easy.sdk | gelöst durch Suche (Dancing Links) mit 0 Rateversuchen
            solve 11..............           | keine Lösung: in r1c1 und r1c2 steht jeweils eine 1
            hint --level 1 123.............  | Sieh dir Zeile 1 an.
            steps --only x-wing puzzles/x-wing-marks.txt | 2 Schritte möglich
            rate puzzles/x-wing.sdk          | 3.2, schwer; die schwerste Technik ist X-Wing
            """)
    void eachCommandThatExplainsSpeaksGerman(String call, String words) {
        assertThat(Call.of(call + " --language de").out()).contains(words);
    }

    @Test
    void aSolvesJsonHasMessagesOnlyIfTheyAreAskedFor() throws IOException {
        String call = "solve --explain --json 1.....2..3.....4";

        assertThat(Call.of(call).json().get(0).get("steps")).isNotEmpty().noneMatch(step -> step.has("message"));
        assertThat(Call.of(call + " --messages").json().get(0).get("steps"))
                .isNotEmpty()
                .allMatch(step -> step.get("because")
                                .asText()
                                .startsWith(step.at("/message/key").asText().split("\\{", 2)[0])
                        && step.has("message"));
        assertThat(Call.of("solve --messages 1.....2..3.....4").err()).contains("--messages needs --explain");
    }

    @Test
    void whatALanguageLacksIsListedAsAFileThatSaysTheSameAsEnglish(@TempDir Path folder) throws IOException {
        Call lacking = Call.of("rules messages --language en-x");
        assertThat(lacking.status()).isEqualTo(2);

        lacking = Call.of("rules messages --language ga");
        Files.writeString(folder.resolve("messages.ga.json"), lacking.out());
        Call complete = Call.of("rules messages --language ga --rules " + folder);

        assertThat(lacking.status()).isEqualTo(1);
        assertThat(lacking.out()).contains("  \"In {}, {} fits only in {}\": \"In {0}, {1} fits only in {2}\",\n");
        assertThat(complete).isEqualTo(new Call(0, "{\n}\n", ""));
        assertThat(Call.of("solve --explain puzzles/easy.sdk --language ga --rules " + folder))
                .isEqualTo(Call.of("solve --explain puzzles/easy.sdk"));
    }
}
