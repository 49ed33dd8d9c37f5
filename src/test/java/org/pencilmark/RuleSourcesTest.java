package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pencilmark.puzzle.Technique;
import org.pencilmark.testing.Grids;

/** Rules and programs that are not in files of their own. */
class RuleSourcesTest {
    private static final Path TWINS = Path.of("examples/my-rules/twins.drl");

    @TempDir
    Path folder;

    private static void assertHasTwins(Pencilmark.Builder builder) {
        assertThat(builder.only("twins").build().techniques())
                .map(Technique::name)
                .containsExactly("twins");
    }

    private URLClassLoader jar(Map<String, String> files) throws IOException {
        Path jar = folder.resolve("my game.jar");
        try (FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
            Files.createDirectory(zip.getPath("game"));
            for (Map.Entry<String, String> file : files.entrySet()) {
                Files.writeString(zip.getPath("game", file.getKey()), file.getValue());
            }
        }
        return new URLClassLoader(new URL[] {jar.toUri().toURL()}, null);
    }

    @Test
    void rulesComeFromAStringAReaderOrAJarOnTheClassPath() throws IOException {
        String text = Files.readString(TWINS);

        assertHasTwins(Pencilmark.builder().rules(text, "twins"));
        assertHasTwins(Pencilmark.builder().rules(new StringReader("\ufeff" + text.replace("\n", "\r\n")), "twins"));
        try (URLClassLoader loader = jar(Map.of("twins.drl", text))) {
            assertHasTwins(Pencilmark.builder().rulesResource(loader.getResource("game")));
            assertHasTwins(Pencilmark.builder().rulesResource(loader.getResource("game/twins.drl")));
            assertThatThrownBy(() -> Pencilmark.builder().rulesResource(loader.getResource("game/none.drl")))
                    .hasMessageContaining("the resource was not found");
        }
    }

    @Test
    void aFaultIsReportedUnderTheTextsName() {
        Pencilmark.Builder builder = Pencilmark.builder().rules("package a;\nrule \"X\" when Cel() then end", "mine");

        assertThatThrownBy(builder::build).hasMessageStartingWith("mine:2");
        assertThatThrownBy(() -> builder.rules("", "mine")).hasMessageContaining("two texts of rules are named");
    }

    @Test
    void aProgramOnTheClassPathFindsThoseBesideIt() throws IOException {
        Prolog prolog = Grids.DEFAULT.prolog(text -> {}, text -> {});
        try (URLClassLoader loader =
                jar(Map.of("main.pl", ":- use_module(part).", "part.pl", ":- module(part, [p/1]). p(1)."))) {
            prolog.consultResource(loader.getResource("game/main.pl")).consult(new StringReader("q(X) :- p(X)."), "q");
        }

        assertThat(prolog.run("q(1)")).isTrue();
    }
}
