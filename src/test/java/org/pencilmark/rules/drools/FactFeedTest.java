package org.pencilmark.rules.drools;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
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
class FactFeedTest {
    private static final RuleModule RULES =
            RuleModule.of(RuleCompiler.compileGuarded(List.of(SyntaxTree.read("test.drl", """
                    import java.util.concurrent.atomic.AtomicInteger;
                    import org.pencilmark.facts.*;
                    rule "Small" when AtomicInteger(intValue < 3) then end
                    rule "Same" when $a : AtomicInteger() AtomicInteger(intValue == $a.intValue) then end
                    rule "No Seven" when not AtomicInteger(intValue == 7) then end
                    rule "Even" when $a : AtomicInteger() Integer(intValue % 2 == 0) from $a.intValue() then end
                    rule "Few" when Places(house.line, count >= 2, count <= 3) Cell(filled) then end
                    rule "Few or Box" when Places(count == 2 || house.box) then end
                    """)), "test:feed:1", ""));

    private static KieBase baseOf(String... rules) {
        return RuleBases.build(
                RULES.loader(),
                Map.of(
                        RULES.model(DroolsCompiler.DEFAULT_PACKAGE),
                        Arrays.stream(rules).collect(Collectors.toMap(rule -> rule, rule -> "MAIN"))));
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
