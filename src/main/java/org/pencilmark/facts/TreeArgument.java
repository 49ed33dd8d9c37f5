package org.pencilmark.facts;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.puzzle.Candidate;
import org.pencilmark.puzzle.Evidence;
import org.pencilmark.puzzle.Phrase;

/** An argument that follows an assumption, and is told as a {@link ProofTree}. */
abstract sealed class TreeArgument extends Argument permits Assumption, Refutation, Supposition {
    private @Nullable ProofTree tree;

    /** Called at most once. */
    abstract ProofTree tell();

    final ProofTree tree() {
        if (tree == null) {
            tree = tell();
        }
        return tree;
    }

    @Override
    final Phrase phrase() {
        return tree().phrase();
    }

    @Override
    final List<Evidence.Link> links() {
        return tree().links();
    }

    @Override
    final List<Candidate> shown() {
        return Stream.concat(tree().placed().stream(), super.shown().stream())
                .distinct()
                .toList();
    }

    @Override
    final List<String> constraints() {
        return tree().constraints();
    }

    @Override
    final List<String> uses() {
        return tree().uses();
    }

    @Override
    final List<Evidence.Branch> branches() {
        return tree().branches();
    }
}
