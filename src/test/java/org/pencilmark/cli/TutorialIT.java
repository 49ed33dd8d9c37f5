package org.pencilmark.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Does what each tutorial says, block by block, and compares what is printed with what it shows. */
@Timeout(300)
@DisabledOnOs(OS.WINDOWS)
@Tag("slow")
class TutorialIT {
    private static final Pattern BLOCK = Pattern.compile("```(\\w+)\n(.*?)```", Pattern.DOTALL);

    @TempDir
    Path folder;

    /** A block of any other language is the file with the tutorial's name and that ending. */
    @ParameterizedTest
    @CsvSource({"tutorial.md, m-wing, 9", "clue-tutorial.md, mountain, 7"})
    void everyCommandPrintsWhatTheTutorialShows(String page, String name, int leastCommands)
            throws IOException, InterruptedException {
        int commands = 0;
        for (MatchResult block :
                BLOCK.matcher(Files.readString(Path.of("docs", page))).results().toList()) {
            String text = block.group(2);
            if (block.group(1).equals("diff")) {
                patch(folder.resolve(name + ".drl"), text);
                patch(folder.resolve(name + ".txt"), text);
            } else if (block.group(1).equals("console")) {
                for (String exchange : text.substring(2).split("\n\\$ ")) {
                    String[] parts = (exchange + "\n").split("\n", 2);
                    assertThat(run(parts[0]).strip()).as(parts[0]).isEqualTo(parts[1].strip());
                    commands++;
                }
            } else {
                Files.writeString(folder.resolve(name + "." + block.group(1)), text);
            }
        }
        assertThat(commands).isGreaterThanOrEqualTo(leastCommands);
    }

    /** Changes the file, if it has the diff's old lines. */
    private static void patch(Path file, String diff) throws IOException {
        if (Files.exists(file)) {
            Files.writeString(file, Files.readString(file).replace(without('+', diff), without('-', diff)));
        }
    }

    private static String without(char sign, String diff) {
        return diff.lines()
                .filter(line -> line.charAt(0) != sign)
                .map(line -> line.substring(1))
                .collect(Collectors.joining("\n"));
    }

    private String run(String command) throws IOException, InterruptedException {
        ProcessBuilder shell = new ProcessBuilder("bash", "-c", command)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        shell.environment()
                .merge("PATH", Path.of("").toAbsolutePath().toString(), (path, project) -> project + ":" + path);
        Process process = shell.start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        process.waitFor();
        return printed;
    }
}
