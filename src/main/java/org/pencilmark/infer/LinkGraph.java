package org.pencilmark.infer;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.pencilmark.board.Bits;
import org.pencilmark.board.Board;
import org.pencilmark.cover.Cover;

/**
 * Strong and weak links as arrays. A node is an end of some strong link. Candidates go by their index among the {@link WeakLinks}.
 */
public final class LinkGraph {
    final Board board;
    final List<Strong> links;
    final List<int[]> nodes = new ArrayList<>();
    final int[][] nodesOfLink;
    final int[][] linksOfNode;

    /** For each candidate, those that are weakly linked to it. */
    final long[][] rivals;

    private final int[] numbers;
    private final int[] indexes;
    private final long[][] members;
    private final int[][] nodesByFirst;
    private final long[][] rivalsOfNode;
    private final int[][] rivalNodes;
    private final int[] scratch;

    /** A strong link: its ends, and the candidates of them all, by their numbers. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Strong(int[][] ends, int[] candidates) {}

    public LinkGraph(WeakLinks weak, List<Strong> strong) {
        board = weak.board;
        links = strong;
        numbers = weak.numbers;
        indexes = weak.indexes;
        rivals = weak.rivals;
        // Unlike arrays, buffers are equal if their contents are. Most nodes are one candidate, and need no map.
        Map<IntBuffer, Integer> groups = new HashMap<>();
        int[] singles = new int[numbers.length];
        Arrays.fill(singles, -1);
        nodesOfLink = new int[strong.size()][];
        for (int link = 0; link < nodesOfLink.length; link++) {
            int[][] ends = strong.get(link).ends();
            nodesOfLink[link] = new int[ends.length];
            for (int end = 0; end < ends.length; end++) {
                int[] node = ends[end];
                if (node.length == 1 && singles[indexes[node[0]]] < 0) {
                    singles[indexes[node[0]]] = add(node);
                }
                nodesOfLink[link][end] = node.length == 1
                        ? singles[indexes[node[0]]]
                        : groups.computeIfAbsent(IntBuffer.wrap(node), key -> add(node));
            }
        }
        linksOfNode = Cover.transpose(nodesOfLink, nodes.size());
        members = new long[nodes.size()][];
        int[][] first = new int[nodes.size()][];
        for (int node = 0; node < members.length; node++) {
            members[node] = Bits.sizedFor(numbers.length);
            for (int number : nodes.get(node)) {
                Bits.set(members[node], indexes[number]);
            }
            first[node] = new int[] {first(node)};
        }
        nodesByFirst = Cover.transpose(first, numbers.length);
        rivalsOfNode = new long[nodes.size()][];
        Arrays.setAll(rivalsOfNode, node -> rivalsOf(nodes.get(node)));
        rivalNodes = new int[nodes.size()][];
        scratch = new int[nodes.size()];
    }

    private int add(int[] node) {
        nodes.add(node);
        return nodes.size() - 1;
    }

    int candidateCount() {
        return numbers.length;
    }

    /** The indexes of the candidates with these numbers. */
    int[] indexes(int[] candidates) {
        int[] own = new int[candidates.length];
        for (int i = 0; i < own.length; i++) {
            own[i] = indexes[candidates[i]];
        }
        return own;
    }

    /** The number of the candidate with this index. */
    int number(int index) {
        return numbers[index];
    }

    /** The numbers of the candidates with these indexes. */
    public int[] numbers(long[] bits) {
        int[] found = Bits.toArray(bits);
        Arrays.setAll(found, i -> numbers[found[i]]);
        return found;
    }

    /** The index of a node's first candidate. */
    int first(int node) {
        return indexes[nodes.get(node)[0]];
    }

    /** The indexes of the candidates that are weakly linked to every one of those with these numbers. */
    public long[] rivalsOf(int[] candidates) {
        long[] common = null;
        for (int number : candidates) {
            common = common == null ? rivals[indexes[number]] : Bits.common(common, rivals[indexes[number]]);
        }
        return common == null ? Bits.NONE : common;
    }

    long[] rivalsOf(int node) {
        return rivalsOfNode[node];
    }

    /** The nodes that are false if this one is true. */
    int[] rivalNodes(int node) {
        if (rivalNodes[node] == null) {
            rivalNodes[node] = nodesWithin(rivalsOf(node));
        }
        return rivalNodes[node];
    }

    int[] nodesWithin(long[] bits) {
        int count = 0;
        for (int word = 0; word < bits.length; word++) {
            for (long left = bits[word]; left != 0; left &= left - 1) {
                for (int node : nodesByFirst[(word << 6) + Long.numberOfTrailingZeros(left)]) {
                    if (Bits.within(members[node], bits)) {
                        scratch[count++] = node;
                    }
                }
            }
        }
        return Arrays.copyOf(scratch, count);
    }
}
