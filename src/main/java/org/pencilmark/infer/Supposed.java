package org.pencilmark.infer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pencilmark.board.Bits;
import org.pencilmark.infer.LemmaSearch.Lemma;

/**
 * A position with some candidates assumed, and what has been made of them so far: either a single at a time, or all at once
 * by a {@link Follower}. Each method gives a new one. In and out, candidates go by their numbers.
 */
public final class Supposed {
    private final Choices choices;
    private final Follower follower;
    private final LemmaSearch search;

    /** Whether the position is free of contradictions before anything is assumed. If not, nothing is concluded in it. */
    private final boolean consistent;

    private List<Integer> assumed = List.of();
    private List<Lemma> lemmas = List.of();

    /** What was assumed or taken a single at a time, in order; and how each of those singles came about. */
    private List<Integer> taken = List.of();

    private List<Inference> steps = List.of();
    private long[] possible;
    private long[] truths = Bits.NONE;
    private int lastChoice = Inference.NONE;
    private boolean followed;
    private boolean failed;

    /** Once it is known, the lemmas that its contradiction cannot do without. */
    private @Nullable List<Lemma> needed;

    /** With nothing assumed. */
    public Supposed(Choices choices) {
        this.choices = choices;
        follower = choices.areAll()
                ? new SinglesFollower(choices.rivals, choices.members, index -> choices.numbers[index])
                : new FilterFollower(choices);
        search = new LemmaSearch(choices, follower);
        consistent = follower.start();
        possible = Bits.range(0, choices.numbers.length);
    }

    private Supposed(Supposed earlier) {
        choices = earlier.choices;
        follower = earlier.follower;
        search = earlier.search;
        consistent = earlier.consistent;
        assumed = earlier.assumed;
        lemmas = earlier.lemmas;
        taken = earlier.taken;
        steps = earlier.steps;
        possible = earlier.possible;
        truths = earlier.truths;
        followed = earlier.followed;
    }

    /** The candidate, which must be open in the position, is true as well and its rivals are false. Nothing more follows yet. */
    public Supposed assuming(int number) {
        if (failed) {
            return this;
        }
        int candidate = choices.index(number);
        Supposed next = new Supposed(this);
        next.assumed = plus(assumed, candidate);
        if (Bits.has(possible, candidate)) {
            next.take(candidate);
            return next;
        }
        next.failed = true;
        next.noteStep(Inference.NONE, new int[] {candidate}, Inference.NONE);
        return next;
    }

    /** One for each choice that has just one candidate left, which it takes; or none, which fails. */
    public List<Supposed> next() {
        List<Supposed> all = new ArrayList<>();
        for (int choice = 0; consistent && !failed && choice < choices.members.length; choice++) {
            int count = 0;
            int left = Inference.NONE;
            for (int member : choices.members[choice]) {
                if (Bits.has(possible, member)) {
                    count++;
                    left = member;
                }
            }
            if (count == 0 || (count == 1 && !Bits.has(truths, left))) {
                all.add(after(choice, left));
            }
        }
        return all;
    }

    private Supposed after(int choice, int left) {
        Supposed next = new Supposed(this);
        next.lastChoice = choice;
        next.noteStep(choice, choices.members[choice], left);
        next.failed = left == Inference.NONE;
        if (!next.failed) {
            next.take(left);
        }
        return next;
    }

    private void take(int candidate) {
        taken = plus(taken, candidate);
        truths = Bits.union(truths, Bits.of(candidate));
        possible = Bits.without(possible, choices.rivals[candidate]);
    }

    /** A follower explains by itself. */
    private void noteStep(int choice, int[] members, int left) {
        if (!followed) {
            int[] others = Arrays.stream(members).filter(one -> one != left).toArray();
            steps = plus(
                    steps,
                    new Inference.ByChoice(
                            choice,
                            left == Inference.NONE ? left : choices.numbers[left],
                            Arrays.stream(others)
                                    .map(one -> choices.numbers[one])
                                    .toArray(),
                            Arrays.stream(others).map(this::latestRival).toArray()));
        }
    }

    private int latestRival(int candidate) {
        int at = taken.size() - 1;
        while (!Bits.has(choices.rivals[candidate], taken.get(at))) {
            at--;
        }
        return choices.numbers[taken.get(at)];
    }

    /** With all that the singles and the clues settle. */
    public Supposed settled() {
        return without(new int[0]);
    }

    /** The candidates that end in a contradiction if they are assumed as well, once all is settled. */
    public int[] refutable() {
        Supposed settled = settled();
        return !consistent || settled.failed
                ? new int[0]
                : choices.numbers(settled.within(
                        () -> search.sweep().stream().mapToInt(Lemma::candidate).toArray()));
    }

    /** Settled, without those of the candidates that end in a contradiction when their turn comes. The shortest come first. */
    public Supposed without(int[] numbers) {
        if (failed || !consistent) {
            return this;
        }
        Supposed next = new Supposed(this);
        next.followed = true;
        follower.push();
        try {
            next.failed = !replay();
            List<Lemma> more = next.failed || numbers.length == 0 ? List.of() : lemmasAmong(numbers);
            for (int i = 0; !next.failed && i < more.size(); i++) {
                if (search.stands(more.get(i))) {
                    next.lemmas = plus(next.lemmas, more.get(i));
                    next.failed = follower.deny(more.get(i).candidate()) != Follower.HOLDS;
                }
            }
            next.possible = follower.possible().clone();
            next.truths = follower.truths().clone();
        } finally {
            follower.pop();
        }
        return next;
    }

    private List<Lemma> lemmasAmong(int[] numbers) {
        long[] open = Bits.without(follower.possible(), follower.truths());
        return Arrays.stream(numbers)
                .map(choices::index)
                .filter(candidate -> candidate >= 0 && Bits.has(open, candidate))
                .mapToObj(candidate -> new Lemma(candidate, search.trial(candidate), false))
                .filter(lemma -> lemma.rounds() != Follower.HOLDS)
                .sorted(LemmaSearch.SHORTEST_FIRST)
                .toList();
    }

    /** A further candidate that fails with the help of lemmas, chosen for a short proof that unlocks much. */
    public Optional<Supposed> bestRefutation() {
        Supposed settled = settled();
        if (!consistent || settled.failed) {
            return Optional.empty();
        }
        return settled.within(search::best).map(refuted -> {
            Supposed next = new Supposed(settled);
            next.assumed = plus(assumed, refuted.candidate());
            next.taken = plus(taken, refuted.candidate());
            next.lemmas =
                    Stream.concat(lemmas.stream(), refuted.lemmas().stream()).toList();
            return next.settled();
        });
    }

    /** Asks a question with the follower in this state, which must be free of contradictions. */
    private <T> T within(Supplier<T> question) {
        follower.push();
        try {
            replay();
            return question.get();
        } finally {
            follower.pop();
        }
    }

    private boolean replay() {
        return search.assumeAll(assumed) == Follower.HOLDS
                && lemmas.stream().allMatch(lemma -> follower.deny(lemma.candidate()) == Follower.HOLDS);
    }

    /** Whether its {@link #derivation} goes through filters, and not only through singles. */
    public boolean usesFilters() {
        return followed && failed && follower instanceof FilterFollower;
    }

    public boolean hasFailed() {
        return failed;
    }

    /** In the order that they were assumed. */
    public List<Integer> assumed() {
        return assumed.stream().map(candidate -> choices.numbers[candidate]).toList();
    }

    public int[] placed() {
        return choices.numbers(Bits.toArray(truths));
    }

    public int[] open() {
        return choices.numbers(Bits.toArray(Bits.without(possible, truths)));
    }

    public int[] ruledOut() {
        return choices.numbers(IntStream.range(0, choices.numbers.length)
                .filter(candidate -> !Bits.has(possible, candidate))
                .toArray());
    }

    /** The candidate that was last assumed or taken by {@link #next}, if any. */
    public int[] last() {
        return taken.isEmpty() ? new int[0] : new int[] {choices.numbers[taken.get(taken.size() - 1)]};
    }

    /** If it came from {@link #next}, the candidates that the choice has in the position. */
    public int[] choice() {
        return lastChoice == Inference.NONE ? new int[0] : choices.numbers(choices.members[lastChoice]);
    }

    /** The calls of {@link #next} that led here; or, for a contradiction that was reached otherwise, the rounds of its proof. */
    public int length() {
        return followed && failed ? search.rounds(assumed, needed()) : steps.size();
    }

    /** How it failed; or else the singles that were taken one at a time. */
    public Derivation derivation() {
        return followed && failed
                ? follower.explain(
                        assumed, needed().stream().map(Lemma::candidate).toList())
                : new Derivation(assumed(), steps);
    }

    private List<Lemma> needed() {
        if (needed == null) {
            needed = search.needed(assumed, lemmas);
        }
        return needed;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Supposed that
                && choices == that.choices
                && failed == that.failed
                && assumed.equals(that.assumed)
                && Bits.same(truths, that.truths)
                && Bits.same(possible, that.possible)
                && Arrays.equals(last(), that.last());
    }

    @Override
    public int hashCode() {
        return 31 * Bits.hash(truths) + Arrays.hashCode(last());
    }

    private static <T> List<T> plus(List<T> list, T last) {
        List<T> longer = new ArrayList<>(list.size() + 1);
        longer.addAll(list);
        longer.add(last);
        return longer;
    }
}
