package org.pencilmark.prolog;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PrologLibraryFilesTest {
    private static final Path FOLDER = Path.of("src/main/resources/org/pencilmark/prolog/builtin");
    private static final Pattern NAME_OF_CLAUSE = Pattern.compile("(?m)^'?([^\\s%'][^\\s'(.]*)");

    /** A name is looked up in the first file that has it, so its clauses in another would be lost without a word. */
    @Test
    void allTheClausesOfOneNameAreInOneFile() throws IOException {
        List<Path> files;
        try (Stream<Path> listed = Files.list(FOLDER)) {
            files = listed.toList();
        }
        Map<String, Set<Path>> filesByName = new HashMap<>();
        for (Path file : files) {
            NAME_OF_CLAUSE
                    .matcher(Files.readString(file))
                    .results()
                    .forEach(name -> filesByName
                            .computeIfAbsent(name.group(1), first -> new TreeSet<>())
                            .add(file.getFileName()));
        }

        assertThat(filesByName).containsKey("maplist");
        assertThat(filesByName.entrySet())
                .filteredOn(entry -> entry.getValue().size() > 1)
                .isEmpty();
    }
}
