package org.pencilmark.prolog.stream;

import alice.tuprolog.Term;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.function.IOFunction;
import org.pencilmark.format.TextInput;
import org.pencilmark.prolog.stream.PrologStream.OpenFile;
import org.pencilmark.prolog.term.Atom;
import org.pencilmark.prolog.term.Compound;
import org.pencilmark.prolog.term.Errors;
import org.pencilmark.prolog.term.Options;
import org.pencilmark.prolog.term.Terms;
import org.pencilmark.prolog.term.TextOf;

/** The one way from a program to the file system. It is shut until the host allows files. */
public final class FileAccess {
    private static final Map<String, Charset> ENCODINGS = Map.of(
            "utf8", StandardCharsets.UTF_8,
            "text", StandardCharsets.UTF_8,
            "ascii", StandardCharsets.US_ASCII,
            "octet", StandardCharsets.ISO_8859_1,
            "iso_latin_1", StandardCharsets.ISO_8859_1,
            "utf16be", StandardCharsets.UTF_16BE,
            "utf16le", StandardCharsets.UTF_16LE,
            "unicode_be", StandardCharsets.UTF_16BE,
            "unicode_le", StandardCharsets.UTF_16LE);

    private final List<Path> temporary = new ArrayList<>();
    private boolean allowed;

    public void allow() {
        allowed = true;
    }

    /**
     * Does something with the file that a term names, and turns a failure into ISO's error.
     *
     * @param action what the error says could not be done
     * @param kind what the error calls the file
     */
    public <T> T with(Term name, String action, String kind, IOFunction<Path, T> work) {
        String text = TextOf.text(name);
        if (!allowed) {
            throw Errors.explained(
                    "programs may not use files here; the prolog command allows them, and so does Prolog.allowFiles() in Java",
                    "permission_error",
                    new Atom(action),
                    new Atom(kind),
                    name);
        }
        try {
            return work.apply(Path.of(text));
        } catch (InvalidPathException e) {
            throw Errors.domain("file_name", name);
        } catch (AccessDeniedException | DirectoryNotEmptyException e) {
            throw Errors.permission(action, kind, name);
        } catch (IOException e) {
            String why = e instanceof FileSystemException known ? known.getReason() : e.getMessage();
            throw why == null
                    ? Errors.existence(kind, name)
                    : Errors.explained(why, "existence_error", new Atom(kind), name);
        }
    }

    /** As open/4 does, with its options type, encoding and eof_action. */
    public PrologStream open(Term name, Term mode, Options options, Runnable checkTime) {
        if (!Set.of("read", "write", "append", "update").contains(Terms.atom(mode))) {
            throw Errors.domain("io_mode", mode);
        }
        String type = options.atom("type", "text");
        if (!type.equals("text") && !type.equals("binary")) {
            throw Errors.domain("stream_option", new Compound("type", new Atom(type)));
        }
        String encoding = options.atom("encoding", type.equals("binary") ? "octet" : "utf8");
        Charset charset = ENCODINGS.get(encoding);
        if (charset == null) {
            throw Errors.domain("encoding", new Atom(encoding));
        }
        return with(name, "open", "source_sink", path -> {
            OpenFile file =
                    new OpenFile(path.toAbsolutePath().normalize(), Terms.atom(mode), type.equals("binary"), encoding);
            return file.mode().equals("read")
                    ? new Input(reader(path, charset), () -> reader(path, charset), file, checkTime)
                    : new Output(writer(path, file.mode(), charset), file);
        });
    }

    /** A new empty file, which {@link #deleteTemporaries} removes. */
    public Path temporary(Term hint, String ending) {
        return with(hint, "create", "file", unused -> {
            Path file = Files.createTempFile(
                    "pencilmark_" + TextOf.text(hint).replaceAll("\\W", "_") + "_", ending.replace('/', '_'));
            temporary.add(file);
            return file;
        });
    }

    /** One that cannot be deleted, such as a directory that a program made and filled, stays. */
    public void deleteTemporaries() {
        temporary.forEach(file -> file.toFile().delete());
        temporary.clear();
    }

    private static Reader reader(Path path, Charset charset) throws IOException {
        if (Files.isDirectory(path)) {
            throw new IOException("it is a directory");
        }
        InputStream bytes = Files.newInputStream(path);
        return new BufferedReader(
                charset.equals(StandardCharsets.UTF_8)
                        ? TextInput.decode(bytes)
                        : new InputStreamReader(bytes, charset));
    }

    private static Writer writer(Path path, String mode, Charset charset) throws IOException {
        StandardOpenOption start = switch (mode) {
            case "write" -> StandardOpenOption.TRUNCATE_EXISTING;
            case "append" -> StandardOpenOption.APPEND;
            default -> StandardOpenOption.WRITE;
        };
        return Files.newBufferedWriter(path, charset, StandardOpenOption.CREATE, StandardOpenOption.WRITE, start);
    }
}
