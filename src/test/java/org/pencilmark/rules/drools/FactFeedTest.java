package org.pencilmark.rules.drools;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.kie.api.KieBase;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.FactHandle;
import org.kie.api.runtime.rule.Match;
import org.pencilmark.facts.Cell;
import org.pencilmark.facts.Places;
import org.pencilmark.rules.compile.RuleCompiler;
import org.pencilmark.rules.compile.RuleModule;
import org.pencilmark.rules.syntax.SyntaxTree;
import org.pencilmark.testing.Grids;

/** The ways round Drools' public API must come to the same as that does. These tests fail if an upgrade changes them. */
@Timeout(120)
public class FactFeedTest {
    private static final RuleModule RULES =
            RuleModule.of(RuleCompiler.compileGuarded(List.of(SyntaxTree.read("test.drl", """
                    import java.util.concurrent.atomic.AtomicInteger;
                    import java.util.concurrent.atomic.AtomicLong;
                    import java.util.List;
                    import org.pencilmark.facts.*;
                    import org.pencilmark.rules.drools.FactFeedTest;
                    rule "Small" when AtomicInteger(intValue < 3) then end
                    rule "Same" when $a : AtomicInteger() AtomicInteger(intValue == $a.intValue) then end
                    rule "No Seven" when not AtomicInteger(intValue == 7) then end
                    rule "Even" when $a : AtomicInteger() Integer(intValue % 2 == 0) from $a.intValue() then end
                    rule "Few" when Places(house.line, count >= 2, count <= 3) Cell(filled) then end
                    rule "Few or Box" when Places(count == 2 || house.box) then end
                    rule "Products"
                    when
                        $a : AtomicInteger()
                        $b : Integer(intValue > 1) from FactFeedTest.upTo($a.intValue())
                        eval($b % 3 != 0)
                        $c : Integer(intValue * $b == $a.intValue) from FactFeedTest.upTo($b)
                        Integer(intValue == 4) from FactFeedTest.upTo($c)
                    then
                    end
                    rule "Sum"
                    when
                        $odd : List() from collect(AtomicLong(intValue % 2 == 1))
                        $sum : Number() from accumulate(AtomicLong(intValue > $odd.size, $value : intValue), sum($value))
                        Integer() from FactFeedTest.upTo($sum.intValue())
                    then
                    end
                    """)), "test:feed:1", ""));

    private static KieBase baseOf(String... rules) {
        return RuleBases.build(
                RULES.loader(),
                Map.of(
                        RULES.model(DroolsCompiler.DEFAULT_PACKAGE),
                        Arrays.stream(rules).collect(Collectors.toMap(rule -> rule, rule -> "MAIN"))),
                false,
                List.of(AtomicLong.class));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPooledSessionHasJustTheMatchesThatItsFactsAllow(boolean listsFacts) {
        SessionPool pool = new SessionPool(baseOf("Small", "Same", "No Seven", "Even"), listsFacts);
        Random random = new Random(1);
        for (int round = 0; round < 20; round++) {
            FactFeed feed = pool.take();
            Map<String, Integer> matches = countMatches(feed.session());
            List<FactHandle> handles = new ArrayList<>();
            feed.start();
            for (int change = 0; change < 60; change++) {
                int choice = handles.isEmpty() ? 0 : random.nextInt(4);
                if (choice == 0) {
                    handles.add(feed.insert(new AtomicInteger(random.nextInt(9))));
                } else if (choice == 1) {
                    feed.delete(handles.remove(random.nextInt(handles.size())));
                } else {
                    FactHandle handle = handles.get(random.nextInt(handles.size()));
                    ((AtomicInteger) handle.getObject()).set(random.nextInt(9));
                    feed.update(handle);
                }
                if (random.nextBoolean()) {
                    if (feed.hasWorkFor("MAIN")) {
                        feed.session().fireAllRules();
                    }
                    assertThat(matches).isEqualTo(expected(handles));
                }
            }
            assertThat(feed.session().getObjects()).hasSize(listsFacts ? handles.size() : 0);
            pool.giveBack(feed);
        }
    }

    private static Map<String, Integer> expected(List<FactHandle> handles) {
        List<Integer> values = handles.stream()
                .map(handle -> ((AtomicInteger) handle.getObject()).get())
                .toList();
        Map<String, Integer> counts = new HashMap<>(values.contains(7) ? Map.of() : Map.of("No Seven", 1));
        for (int value : values) {
            counts.merge("Small", value < 3 ? 1 : 0, Integer::sum);
            counts.merge("Even", value % 2 == 0 ? 1 : 0, Integer::sum);
            counts.merge(
                    "Same",
                    (int) values.stream().filter(other -> other == value).count(),
                    Integer::sum);
        }
        counts.values().removeIf(count -> count == 0);
        return counts;
    }

    /** For a rule to call. */
    public static List<Integer> upTo(int last) {
        return IntStream.rangeClosed(1, last).boxed().toList();
    }

    /** The rounds are enough for the run of sources to count its values, and then to look ahead. */
    @Test
    void lookingAheadLosesNoMatch() {
        FactFeed feed = new SessionPool(baseOf("Products"), false).take();
        Map<String, Integer> matches = countMatches(feed.session());
        AtomicInteger number = new AtomicInteger();
        feed.start();
        FactHandle handle = feed.insert(number);

        for (int product = 1; product <= 200; product++) {
            number.set(product);
            feed.update(handle);
            feed.session().fireAllRules();
            int ways = 0;
            for (int less = 4; less * less <= product; less++) {
                ways += product % less == 0 && product / less % 3 != 0 ? 1 : 0;
            }
            assertThat(matches.getOrDefault("Products", 0)).as("%d", product).isEqualTo(ways);
        }
    }

    @Test
    void conditionsGatherWhatTheBatchesHoldAsTheyComeAndGo() {
        FactFeed feed = new SessionPool(baseOf("Sum"), false).take();
        Map<String, Integer> matches = countMatches(feed.session());
        Map<FactHandle, List<AtomicLong>> batches = new LinkedHashMap<>();
        Random random = new Random(1);
        feed.start();

        for (int change = 0; change < 40; change++) {
            if (batches.size() > 1 && random.nextBoolean()) {
                FactHandle oldest = batches.keySet().iterator().next();
                batches.remove(oldest);
                feed.delete(oldest);
            } else {
                List<AtomicLong> batch =
                        random.longs(3, 1, 12).mapToObj(AtomicLong::new).toList();
                batches.put(feed.insertBatch(batch), batch);
            }
            feed.session().fireAllRules();
            int[] values = batches.values().stream()
                    .flatMap(List::stream)
                    .mapToInt(AtomicLong::intValue)
                    .toArray();
            long odd = IntStream.of(values).filter(value -> value % 2 == 1).count();
            assertThat(matches.getOrDefault("Sum", 0))
                    .isEqualTo(IntStream.of(values).filter(value -> value > odd).sum());
        }
    }

    /** For each rule, its matches that have fired and still hold. */
    private static Map<String, Integer> countMatches(KieSession session) {
        Map<String, Integer> counts = new HashMap<>();
        new MatchListener() {
            @Override
            public void onBeforeMatchFire(Match match) {
                onDeleteMatch(match);
            }

            @Override
            public void onAfterMatchFire(Match match) {
                keepWith(match, match.getRule().getName());
                counts.merge(match.getRule().getName(), 1, Integer::sum);
            }

            @Override
            public void onDeleteMatch(Match match) {
                if (keptWith(match) instanceof String rule) {
                    counts.compute(rule, (key, count) -> count == 1 ? null : count - 1);
                    keepWith(match, null);
                }
            }
        }.listenTo(session);
        return counts;
    }

    @Test
    void aFactIsPassedOverOnlyIfItsCountIsBeyondEveryCondition() {
        FactFeed few = new SessionPool(baseOf("Few"), false).take();
        FactFeed any = new SessionPool(baseOf("Few", "Few or Box"), false).take();

        for (Object fact : Grids.DEFAULT.facts(Grids.parse(Grids.HARD))) {
            boolean filled = fact instanceof Cell cell && cell.isFilled();
            assertThat(few.insert(fact) != null)
                    .as("%s", fact)
                    .isEqualTo(filled || (fact instanceof Places places && places.count() <= 3));
            assertThat(any.insert(fact) != null).isEqualTo(filled || fact instanceof Places);
        }
    }
}
