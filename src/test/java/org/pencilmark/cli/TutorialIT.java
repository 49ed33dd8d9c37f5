package org.pencilmark.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Does what the tutorial says, block by block, and compares what is printed with what it shows. */
@Timeout(300)
@DisabledOnOs(OS.WINDOWS)
class TutorialIT {
    private static final Pattern BLOCK = Pattern.compile("```(\\w+)\n(.*?)```", Pattern.DOTALL);

    @TempDir
    Path folder;

    @Test
    void everyCommandPrintsWhatTheTutorialShows() throws IOException, InterruptedException {
        Path rule = folder.resolve("m-wing.drl");
        int commands = 0;
        for (MatchResult block : BLOCK.matcher(Files.readString(Path.of("docs/tutorial.md")))
                .results()
                .toList()) {
            String text = block.group(2);
            if (block.group(1).equals("diff")) {
                List<String> lines = text.lines().map(line -> line.substring(1)).toList();
                Files.writeString(rule, Files.readString(rule).replace(lines.get(0), lines.get(1)));
            } else if (block.group(1).equals("console")) {
                for (String exchange : text.substring(2).split("\n\\$ ")) {
                    String[] parts = (exchange + "\n").split("\n", 2);
                    assertThat(run(parts[0]).strip()).as(parts[0]).isEqualTo(parts[1].strip());
                    commands++;
                }
            } else {
                Files.writeString(folder.resolve("m-wing." + block.group(1)), text);
            }
        }
        assertThat(commands).isGreaterThan(8);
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
