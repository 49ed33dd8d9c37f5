package org.pencilmark.facts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.pencilmark.cover.Cover;

/**
 * Links as arrays. The open candidates are numbered afresh from 0, which keeps their bit sets to a few words; a node is
 * an end of some strong link.
 */
final class LinkGraph {
    final Grid grid;
    final List<StrongLink> links;
    final List<Candidates> nodes = new ArrayList<>();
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

    LinkGraph(Grid grid, List<StrongLink> strong, Collection<WeakLink> weak) {
        this.grid = grid;
        links = strong;
        numbers = grid.cells().candidates().numbers;
        indexes = new int[grid.numbering.size()];
        rivals = new long[numbers.length][];
        for (int i = 0; i < numbers.length; i++) {
            indexes[numbers[i]] = i;
            rivals[i] = Bits.sizedFor(numbers.length);
        }
        for (WeakLink link : weak) {
            for (int one : link.candidates().numbers) {
                for (int other : link.candidates().numbers) {
                    if (one != other) {
                        Bits.set(rivals[indexes[one]], indexes[other]);
                    }
                }
            }
        }
        Map<Candidates, Integer> known = new HashMap<>();
        nodesOfLink = new int[strong.size()][];
        for (int link = 0; link < nodesOfLink.length; link++) {
            List<Candidates> ends = strong.get(link).ends();
            nodesOfLink[link] = new int[ends.size()];
            for (int end = 0; end < ends.size(); end++) {
                Integer earlier = known.putIfAbsent(ends.get(end), nodes.size());
                nodesOfLink[link][end] = earlier == null ? nodes.size() : earlier;
                if (earlier == null) {
                    nodes.add(ends.get(end));
                }
            }
        }
        linksOfNode = Cover.transpose(nodesOfLink, nodes.size());
        members = new long[nodes.size()][];
        int[][] first = new int[nodes.size()][];
        for (int node = 0; node < members.length; node++) {
            members[node] = bits(nodes.get(node));
            first[node] = new int[] {indexes[nodes.get(node).numbers[0]]};
        }
        nodesByFirst = Cover.transpose(first, numbers.length);
        rivalsOfNode = new long[nodes.size()][];
        rivalNodes = new int[nodes.size()][];
    }

    int candidateCount() {
        return numbers.length;
    }

    int[] indexes(Candidates candidates) {
        int[] own = new int[candidates.size()];
        for (int i = 0; i < own.length; i++) {
            own[i] = indexes[candidates.numbers[i]];
        }
        return own;
    }

    Candidates candidate(int index) {
        return new Candidates(grid, new int[] {numbers[index]});
    }

    Candidates candidates(long[] bits) {
        int[] found = new int[Bits.size(bits)];
        for (int i = 0, index = Bits.next(bits, 0); index >= 0; index = Bits.next(bits, index + 1)) {
            found[i++] = numbers[index];
        }
        return new Candidates(grid, found);
    }

    /** The candidates that are weakly linked to every one of these. */
    long[] rivalsOf(Candidates candidates) {
        long[] common = null;
        for (int number : candidates.numbers) {
            common = common == null ? rivals[indexes[number]] : Bits.common(common, rivals[indexes[number]]);
        }
        return common == null ? Bits.NONE : common;
    }

    long[] rivalsOf(int node) {
        if (rivalsOfNode[node] == null) {
            rivalsOfNode[node] = rivalsOf(nodes.get(node));
        }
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
        int[] found = new int[16];
        int count = 0;
        for (int index = Bits.next(bits, 0); index >= 0; index = Bits.next(bits, index + 1)) {
            for (int node : nodesByFirst[index]) {
                if (Bits.within(members[node], bits)) {
                    found = count < found.length ? found : Arrays.copyOf(found, 2 * count);
                    found[count++] = node;
                }
            }
        }
        return Arrays.copyOf(found, count);
    }

    private long[] bits(Candidates candidates) {
        long[] bits = Bits.sizedFor(numbers.length);
        for (int number : candidates.numbers) {
            Bits.set(bits, indexes[number]);
        }
        return bits;
    }
}
