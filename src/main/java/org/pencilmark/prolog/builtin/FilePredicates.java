package org.pencilmark.prolog.builtin;

import alice.tuprolog.Term;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.pencilmark.prolog.engine.Goal;
import org.pencilmark.prolog.engine.Machine;
import org.pencilmark.prolog.engine.PredicateGroup;
import org.pencilmark.prolog.stream.FileAccess;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Int;
import org.pencilmark.prolog.term.Real;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.TextOf;

/** Looking at, deleting and making files and directories. Their names are taken apart in files.pl. */
final class FilePredicates extends PredicateGroup {
    private final FileAccess files;

    FilePredicates(Machine machine, FileAccess files) {
        super(machine);
        this.files = files;
    }

    void install() {
        define("exists_file", 1, goal -> look(goal, Files::isRegularFile));
        define("exists_directory", 1, goal -> look(goal, Files::isDirectory));
        define("access_file", 2, goal -> look(goal, path -> permits(path, goal.arg(1))));
        function("size_file", 2, goal -> new Int(look(goal, Files::size)));
        function(
                "time_file",
                2,
                goal -> new Real(look(goal, Files::getLastModifiedTime).toMillis() / 1e3));
        function(
                "$absolute_name",
                2,
                goal -> name(look(goal, path -> path.toAbsolutePath().normalize())));
        function("directory_files", 2, goal -> look(goal, FilePredicates::entries));
        action("delete_file", 1, goal -> change(goal, "delete", "file", Files::delete));
        action(
                "delete_directory",
                1,
                goal -> change(goal, "delete", "directory", path -> {
                    if (!Files.isDirectory(path)) {
                        throw new NoSuchFileException(path.toString());
                    }
                    Files.delete(path);
                }));
        action("make_directory", 1, goal -> change(goal, "create", "directory", Files::createDirectory));
        action("make_directory_path", 1, goal -> change(goal, "create", "directory", Files::createDirectories));
        action("rename_file", 2, goal -> {
            Path target = files.with(goal.arg(1), "rename", "file", path -> path);
            change(goal, "rename", "file", path -> Files.move(path, target, StandardCopyOption.REPLACE_EXISTING));
        });
        function("$temporary_file", 3, goal -> name(files.temporary(goal.arg(0), TextOf.text(goal.arg(1)))));
    }

    private <T> T look(Goal goal, IOFunction<Path, T> question) {
        return files.with(goal.arg(0), "access", "file", question);
    }

    private void change(Goal goal, String action, String kind, IOConsumer<Path> work) {
        files.with(goal.arg(0), action, kind, path -> {
            work.accept(path);
            return path;
        });
    }

    private static boolean permits(Path path, Term mode) {
        return switch (Terms.atom(mode)) {
            case "none" -> true;
            case "exist" -> Files.exists(path);
            case "read" -> Files.isReadable(path);
            case "execute", "search" -> Files.isExecutable(path);
            case "write", "append" -> Files.isWritable(Files.exists(path) ? path : path.resolveSibling("."));
            default -> throw Errors.domain("io_mode", mode);
        };
    }

    private static Term entries(Path directory) throws IOException {
        try (Stream<Path> entries = Files.list(directory)) {
            Stream<Path> names = entries.map(Path::getFileName).sorted();
            return Terms.listOf(
                    Stream.concat(Stream.of(Path.of("."), Path.of("..")), names).toList(), FilePredicates::name);
        }
    }

    private static Term name(Path path) {
        return new Atom(path.toString());
    }
}
