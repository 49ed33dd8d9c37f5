package org.pencilmark.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pencilmark.app.OutputFile;
import org.pencilmark.testing.Grids;

class OutputFilesTest {
    private static final String SOLVE = "solve " + Grids.SMALL + " --html ";
    private static final String BENCH = "bench --engines dlx --warm-up 0 puzzles/easy.sdk --svg ";
    private static final String PACKAGE = "rules package examples/my-rules --output ";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                SOLVE + "|one.sdk|1.....2..3.....4|an HTML page",
                SOLVE + "|named.html|Notes on <html>|an HTML page",
                SOLVE + "|plot.svg|<svg></svg>|an HTML page",
                BENCH + "|one.sdk|1.....2..3.....4|an SVG picture",
                BENCH + "|games.xml|<?xml version=\"1.0\"?><opensudoku>|an SVG picture",
                BENCH + "|steps.html|<!DOCTYPE html><svg></svg>|an SVG picture",
                PACKAGE + "|notes.jar|notes|a whole jar of rules"
            })
    void aFileOfAnotherTypeIsKeptAndNoWorkIsDone(String command, String name, String text, String type)
            throws IOException {
        Path file = Files.writeString(folder.resolve(name), text);

        Call call = Call.of(command + " " + file);

        assertThat(call.status()).isEqualTo(2);
        assertThat(call.out()).isEmpty();
        assertThat(call.err()).startsWith(file + ": this file is not " + type).contains("name another file");
        assertThat(file).hasContent(text);
    }

    @ParameterizedTest
    @CsvSource({SOLVE + ",page", BENCH + ",plot", PACKAGE + ",rules.jar"})
    void anEmptyFileAndEarlierOutputAreReplaced(String command, String name) throws IOException {
        Path file = Files.createFile(folder.resolve(name));

        assertThat(Call.of(command + " " + file).status()).isZero();
        assertThat(file).isNotEmptyFile();
        assertThat(Call.of(command + " " + file).status()).isZero();
        assertThat(folder.toFile().list()).containsExactly(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"<svg>", "\uFEFF<?xml version=\"1.0\"?>\n<!-- Edited -->\n<!DOCTYPE svg PUBLIC>"})
    void aPictureThatAnEditorSavedIsStillAPicture(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("plot.svg"), text);

        new OutputFile(file, OutputFile.FileType.SVG).write("new");

        assertThat(file).hasContent("new");
    }

    @Test
    void aLibraryIsNoJarOfRules() throws IOException {
        Path library = folder.resolve("library.jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(library))) {
            zip.putNextEntry(new ZipEntry("META-INF/MANIFEST.MF"));
        }
        byte[] before = Files.readAllBytes(library);

        assertThat(Call.of(PACKAGE + library).err()).contains("is not a whole jar of rules");
        assertThat(library).hasBinaryContent(before);
    }

    @Test
    void aFileThatAppearsDuringTheWorkIsKept() throws IOException {
        Path file = folder.resolve("late");
        OutputFile page = new OutputFile(file, OutputFile.FileType.HTML);
        Files.writeString(file, Grids.SMALL);

        assertThatThrownBy(() -> page.write("<html>")).hasMessageContaining("is not an HTML page");
        assertThat(file).hasContent(Grids.SMALL);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkStaysALink() throws IOException {
        Path page = Files.writeString(folder.resolve("page.html"), "<html>");
        Path link = Files.createSymbolicLink(folder.resolve("link"), page);
        Path broken = Files.createSymbolicLink(folder.resolve("broken"), folder.resolve("nothing"));

        assertThat(Call.of(SOLVE + link).status()).isZero();
        assertThat(Call.of(SOLVE + broken).status()).isEqualTo(2);
        assertThat(page).content().startsWith("<!DOCTYPE html>");
        assertThat(link).isSymbolicLink();
        assertThat(broken).isSymbolicLink();
    }

    @Test
    void examplesAreMinedOnlyIntoAFileOfExamplesThatCanBeWritten() throws IOException {
        Path jar = folder.resolve("rules.jar");
        Call.of(PACKAGE + jar);
        Call.of("rules new " + folder.resolve("twins"));
        Path examples = Files.writeString(folder.resolve("twins.examples"), "Dear diary");

        for (Path rules : new Path[] {jar, folder.resolve("twins.drl")}) {
            Call call = Call.of("rules check --mine --positions 100 " + rules);

            assertThat(call.status()).isEqualTo(2);
            assertThat(call.out()).isEmpty();
            assertThat(call.err()).contains("twins.examples");
        }
        assertThat(examples).hasContent("Dear diary");
    }
}
