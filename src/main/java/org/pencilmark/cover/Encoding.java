package org.pencilmark.cover;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pencilmark.puzzle.Kind;

/**
 * Turns constraints into a cover whose solutions are, one for one, the ways to meet them. Its first options are the
 * candidates, by number. A table adds an option for each tuple, digit sets one for each set, and last of all, runs one
 * for each place where each can start. A loop adds nothing, but vetoes the solutions that break it.
 */
public final class Encoding {
    private final Numbering numbering;
    private final List<Constraint.OneOf> primary = new ArrayList<>();
    private final List<Constraint.OneOf> secondary = new ArrayList<>();
    private int optionCount;

    private Encoding(Numbering numbering) {
        this.numbering = numbering;
        optionCount = numbering.size();
    }

    public static Cover of(Numbering numbering, List<Constraint> constraints) {
        Encoding encoding = new Encoding(numbering);
        List<Constraint.Runs> lines = new ArrayList<>();
        List<LoopCuts> loops = new ArrayList<>();
        for (Constraint constraint : constraints) {
            if (constraint instanceof Constraint.OneOf item) {
                (item.needed() ? encoding.primary : encoding.secondary).add(item);
            } else if (constraint instanceof Constraint.Table table) {
                encoding.add(table);
            } else if (constraint instanceof Constraint.DigitSets sets) {
                encoding.add(sets);
            } else if (constraint instanceof Constraint.Runs runs) {
                lines.add(runs);
            } else if (constraint instanceof Constraint.Loop loop) {
                loops.add(new LoopCuts(numbering, loop, constraints));
            }
        }
        lines.forEach(encoding::add);
        List<Constraint.OneOf> items = new ArrayList<>(encoding.primary);
        items.addAll(encoding.secondary);
        return new Cover(
                        items.stream().map(Constraint::name).toList(),
                        encoding.primary.size(),
                        Cover.transpose(
                                items.stream().map(Constraint.OneOf::candidates).toArray(int[][]::new),
                                encoding.optionCount),
                        item -> numbering.isOneCell(items.get(item).candidates()))
                .with(numbering.size(), loops);
    }

    /** The options that a line of runs adds. */
    public static int optionsOf(Constraint.Runs runs) {
        return runs.lengths().length * Math.max(0, runs.slack() + 1);
    }

    /**
     * Exactly one tuple is chosen, and a candidate excludes each tuple that puts another digit in its cell. With two
     * digits one of those must be true as well, which lets a tuple's loss settle a cell.
     */
    private void add(Constraint.Table table) {
        int[] options = choice(table.name(), table.tuples().size());
        for (int i = 0; i < table.cells().length; i++) {
            int place = i;
            for (int digit : IntStream.rangeClosed(1, numbering.digits()).toArray()) {
                int candidate = numbering.of(table.cells()[i], digit);
                add(
                        table.name() + " " + numbering.candidate(candidate),
                        numbering.digits() == 2,
                        IntStream.of(candidate),
                        Arrays.stream(options)
                                .filter(option -> table.tuples().get(option - options[0])[place] != digit));
            }
        }
    }

    /** Exactly one set is chosen, and each digit is either in one of the cells or missing from that set. */
    private void add(Constraint.DigitSets sets) {
        int[] options = choice(sets.name(), sets.sets().length);
        IntStream.rangeClosed(1, numbering.digits())
                .forEach(digit -> add(
                        digit + " in " + sets.name(),
                        true,
                        Arrays.stream(sets.cells()).map(cell -> numbering.of(cell, digit)),
                        Arrays.stream(options).filter(option -> (sets.sets()[option - options[0]] >> digit & 1) == 0)));
    }

    /** Each run is shifted by some of the slack, and by no less than the one before. A cell is crossed, or in one run. */
    private void add(Constraint.Runs runs) {
        int shifts = Math.max(0, runs.slack() + 1);
        List<IntStream.Builder> over =
                Stream.generate(IntStream::builder).limit(runs.cells().length).toList();
        int start = 0;
        for (int run = 0; run < runs.lengths().length; run++) {
            String name = "run " + (run + 1) + " in " + runs.name();
            int[] options = choice(name, shifts);
            for (int shift = 0; shift < shifts; shift++) {
                for (int cell = 0; cell < runs.lengths()[run]; cell++) {
                    over.get(start + shift + cell).add(options[shift]);
                }
                if (run > 0 && shift > 0) {
                    // The options of the run before end where these begin.
                    add(
                            name + " after shift " + shift,
                            false,
                            IntStream.range(options[shift] - shifts, options[0]),
                            IntStream.range(options[0], options[shift]));
                }
            }
            start += runs.lengths()[run] + 1;
        }
        for (int i = 0; i < over.size(); i++) {
            int crossed = numbering.of(runs.cells()[i], Kind.CROSSED);
            add(
                    numbering.candidate(crossed).cell() + " in " + runs.name(),
                    true,
                    IntStream.of(crossed),
                    over.get(i).build());
        }
    }

    /** New options, of which exactly one is chosen. */
    private int[] choice(String name, int count) {
        int[] options = IntStream.range(optionCount, optionCount + count).toArray();
        optionCount += count;
        primary.add(new Constraint.OneOf(name, options, true));
        return options;
    }

    private void add(String name, boolean needed, IntStream some, IntStream more) {
        (needed ? primary : secondary)
                .add(new Constraint.OneOf(name, IntStream.concat(some, more).toArray(), needed));
    }
}
