package org.pencilmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.testing.Grids;

/** What a host lets its programs read and write. */
@Timeout(120)
class PrologFilesTest {
    private final StringBuilder written = new StringBuilder();
    private final Prolog prolog = Grids.DEFAULT.prolog(written::append, written::append);

    @TempDir
    Path folder;

    private static String quoted(Path file) {
        return "'" + file.toString().replace('\\', '/') + "'";
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "open(Old, read, _)",
                "open(Old, write, _)",
                "open(New, append, _, [])",
                "see(Old)",
                "tell(New)",
                "read_file_to_terms(Old, _, [])",
                "phrase_from_file([], Old)",
                "exists_file(Old)",
                "size_file(Old, _)",
                "directory_files('.', _)",
                "absolute_file_name(a, _)",
                "delete_file(Old)",
                "rename_file(Old, New)",
                "make_directory(New)",
                "tmp_file_stream(text, _, _)"
            })
    void filesAreOutOfReachUntilTheHostAllowsThem(String goal) throws IOException {
        Path old = Files.writeString(folder.resolve("old"), "a.");
        Path fresh = folder.resolve("new");

        assertThatThrownBy(() -> prolog.run("Old = " + quoted(old) + ", New = " + quoted(fresh) + ", " + goal))
                .isInstanceOf(PencilmarkException.class)
                .hasMessageContainingAll("permission error", "Prolog.allowFiles()");
        assertThat(old).hasContent("a.");
        assertThat(fresh).doesNotExist();
    }

    @Test
    void consultingAndStreamsOfTextNeedNoPermission() throws IOException {
        Path file = Files.writeString(folder.resolve("facts.pl"), "fact(\"a(1).\").");

        assertThat(prolog.run("consult(" + quoted(file) + ")")).isTrue();
        assertThat(prolog.run("fact(Text), open_string(Text, In), read(In, a(1))"))
                .isTrue();
    }

    @Test
    void aFileStaysOpenBetweenQueriesUntilTheHostClosesIt() {
        Path file = folder.resolve("log");
        prolog.allowFiles().run("open(" + quoted(file) + ", write, _, [alias(log)]), write(log, a)");
        prolog.run("set_output(log), write(b)");
        prolog.closeFiles();
        prolog.run("\\+ is_stream(log), write(c)");

        assertThat(file).hasContent("ab");
        assertThat(written).hasToString("c");
    }

    @Test
    void haltingDeletesTemporaryFiles() {
        assertThatThrownBy(() -> prolog.allowFiles().run("tmp_file_stream(text, F, _), exists_file(F), write(F), halt"))
                .isInstanceOf(Prolog.Halted.class);

        assertThat(Path.of(written.toString())).isAbsolute().doesNotExist();
    }

    @Test
    void standardInputIsEmptyUntilTheHostGivesOne() {
        assertThat(prolog.run("read(end_of_file)")).isTrue();
        assertThat(prolog.input(new StringReader("a. b.")).run("read(a), read(user_input, b)"))
                .isTrue();
    }

    @Test
    void aSyntaxErrorInAFileOfDataNamesItsLine() throws IOException {
        Path file = Files.writeString(folder.resolve("data"), "a.\nb(1 x,\n2).\n");

        assertThatThrownBy(() -> prolog.allowFiles().run("read_file_to_terms(" + quoted(file) + ", _, [])"))
                .hasMessageContainingAll("syntax error", file + ":2");
    }

    @ParameterizedTest
    @CsvSource({"_{a:1},dicts", "point{x:1},dicts", "D.key,dicts", "1r3,rational numbers"})
    void syntaxThatIsNotSupportedIsNamedInTheError(String text, String what) {
        assertThatThrownBy(() -> prolog.input(new StringReader(text + ".")).run("read(_)"))
                .hasMessageContainingAll(what, "not supported");
    }
}
