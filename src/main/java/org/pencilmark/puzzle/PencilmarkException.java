package org.pencilmark.puzzle;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Something that the user can put right. The message is fit to show as it is. */
public final class PencilmarkException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient @Nullable List<Diagnostic> diagnostics;

    public PencilmarkException(String message) {
        super(message);
        diagnostics = null;
    }

    public PencilmarkException(String message, Throwable cause) {
        super(message, cause);
        diagnostics = null;
    }

    /** Mistakes in rule files or their examples. The message lists them all. */
    public PencilmarkException(List<Diagnostic> diagnostics) {
        super(diagnostics.stream().map(Diagnostic::toString).collect(Collectors.joining("\n")));
        this.diagnostics = List.copyOf(diagnostics);
    }

    /** The mistakes with their places, for an editor to mark; none if the trouble lies elsewhere. */
    public List<Diagnostic> diagnostics() {
        return diagnostics == null ? List.of() : diagnostics;
    }
}
