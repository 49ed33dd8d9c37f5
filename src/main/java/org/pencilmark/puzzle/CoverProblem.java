package org.pencilmark.puzzle;

import java.util.List;

/**
 * An exact-cover problem: choose options so that each primary item is in exactly one of them, and each secondary item
 * in at most one. An option that has no primary item is never chosen.
 *
 * @param options each as its items, by their places in the primary items followed by the secondary ones, from 0
 */
public record CoverProblem(List<String> primary, List<String> secondary, List<List<Integer>> options) {
    public CoverProblem {
        primary = List.copyOf(primary);
        secondary = List.copyOf(secondary);
        options = options.stream().map(List::copyOf).toList();
        int[] lastSeenIn = new int[primary.size() + secondary.size()];
        for (int number = 1; number <= options.size(); number++) {
            for (int item : options.get(number - 1)) {
                if (item < 0 || item >= lastSeenIn.length || lastSeenIn[item] == number) {
                    throw new PencilmarkException(
                            "option " + number + " repeats item " + item + ", or there is no such item");
                }
                lastSeenIn[item] = number;
            }
        }
    }

    /** The names of the items of an option, which is numbered from 0. */
    public List<String> names(int option) {
        return options.get(option).stream()
                .map(item -> item < primary.size() ? primary.get(item) : secondary.get(item - primary.size()))
                .toList();
    }
}
