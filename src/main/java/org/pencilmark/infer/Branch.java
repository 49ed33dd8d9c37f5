package org.pencilmark.infer;

import java.util.List;
import java.util.Optional;

/**
 * How an assumption makes a candidate false, or leaves a choice empty. Candidates go by their numbers.
 *
 * @param truths the sets that turn true on the way, in order
 * @param links each after those that it needs
 * @param chain the strong links between the assumption and the false candidate, if the branch is a single chain
 */
public record Branch(int assumed, List<int[]> truths, List<Link> links, Optional<ChainPath> chain) {
    /** A strong or a weak link between two sets. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Link(int[] from, int[] to, boolean strong) {}
}
