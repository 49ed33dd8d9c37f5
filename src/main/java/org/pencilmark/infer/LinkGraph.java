package org.pencilmark.infer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
    private final int[][] nodesByFirst;
    private final long[][] rivalsOfNode;
    private final int[][] rivalNodes;
    private final int[] scratch;

    /** The candidates of each node in turn, in so many words each. */
    private final long[] members;

    private final int words;

    /** A strong link: its ends, and the candidates of them all, by their numbers. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Strong(int[][] ends, int[] candidates) {}

    public LinkGraph(WeakLinks weak, List<Strong> strong) {
        board = weak.board;
        links = strong;
        numbers = weak.numbers;
        indexes = weak.indexes;
        rivals = weak.rivals;
        int ends = 0;
        for (Strong link : strong) {
            ends += link.ends().length;
        }
        int[] table = new int[Integer.highestOneBit(4 * ends + 1)];
        nodesOfLink = new int[strong.size()][];
        for (int link = 0; link < nodesOfLink.length; link++) {
            int[][] own = strong.get(link).ends();
            nodesOfLink[link] = new int[own.length];
            for (int end = 0; end < own.length; end++) {
                nodesOfLink[link][end] = nodeOf(own[end], table);
            }
        }
        linksOfNode = Cover.transpose(nodesOfLink, nodes.size());
        words = Bits.sizedFor(numbers.length).length;
        members = new long[nodes.size() * words];
        rivalsOfNode = new long[nodes.size()][];
        int[][] first = new int[nodes.size()][];
        for (int node = 0; node < nodes.size(); node++) {
            for (int number : nodes.get(node)) {
                members[node * words + (indexes[number] >>> 6)] |= 1L << indexes[number];
            }
            first[node] = new int[] {first(node)};
            rivalsOfNode[node] = rivalsOf(nodes.get(node));
        }
        nodesByFirst = Cover.transpose(first, numbers.length);
        rivalNodes = new int[nodes.size()][];
        scratch = new int[nodes.size()];
    }

    /**
     * The node with these candidates, which is added if it is new. The table is a hash table of the nodes, each plus 1, and is
     * never half full. A map would need an object around each of a thousand arrays.
     */
    private int nodeOf(int[] candidates, int[] table) {
        int slot = (int) (Bits.scramble(Arrays.hashCode(candidates)) >>> Integer.SIZE) & (table.length - 1);
        while (table[slot] != 0 && !Arrays.equals(nodes.get(table[slot] - 1), candidates)) {
            slot = (slot + 1) & (table.length - 1);
        }
        if (table[slot] == 0) {
            nodes.add(candidates);
            table[slot] = nodes.size();
        }
        return table[slot] - 1;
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
        if (candidates.length <= 1) {
            return candidates.length == 0 ? Bits.NONE : rivals[indexes[candidates[0]]];
        }
        long[] common = Bits.common(rivals[indexes[candidates[0]]], rivals[indexes[candidates[1]]]);
        for (int i = 2; i < candidates.length; i++) {
            for (int word = 0; word < common.length; word++) {
                common[word] &= rivals[indexes[candidates[i]]][word];
            }
        }
        return common;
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
                    if (isWithin(node, bits, word)) {
                        scratch[count++] = node;
                    }
                }
            }
        }
        return Arrays.copyOf(scratch, count);
    }

    /** The node has no candidate before the first word. */
    private boolean isWithin(int node, long[] bits, int firstWord) {
        long outside = 0;
        for (int word = firstWord; word < words; word++) {
            outside |= members[node * words + word] & ~bits[word];
        }
        return outside == 0;
    }
}
