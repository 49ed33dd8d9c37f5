package org.pencilmark.rules.lint;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.pencilmark.puzzle.Words;

/** The variables of one rule, as they stand at the point that the checks have reached. */
final class Scope {
    private final String text;
    private final Findings findings;
    private final Map<String, ValueType> visible = new HashMap<>();
    private final Map<String, Integer> boundAt = new HashMap<>();
    private final Map<String, Integer> anywhere = new HashMap<>();
    private final Map<String, String> hiddenBy = new HashMap<>();
    private final boolean branches;
    private boolean complete;

    Scope(String text, Outline.Rule rule, Findings findings) {
        this.text = text;
        this.findings = findings;
        complete = rule.plain();
        List<Token> all = Token.all(rule.conditions()).toList();
        branches = all.stream().anyMatch(token -> token.is("or"))
                || rule.conditions().stream().anyMatch(token -> token.is("||"));
        for (int i = all.size() - 1; i > 0; i--) {
            if (all.get(i).is(":")) {
                anywhere.put(all.get(i - 1).text(), all.get(i - 1).start());
            }
        }
    }

    /** From here on, there may be variables that the checks did not see bound. */
    void loseTrack() {
        complete = false;
    }

    boolean isComplete() {
        return complete;
    }

    Optional<ValueType> find(String name) {
        return Optional.ofNullable(visible.get(name));
    }

    /** Binds a variable of the conditions. Each branch of an `or` may bind it anew. */
    void bind(Token name, ValueType type, boolean outermost) {
        Integer earlier = boundAt.get(name.text());
        if (earlier != null && outermost && !branches) {
            findings.silent(
                    name.start(),
                    name.text() + " is already bound on line " + lineOf(earlier)
                            + "; give this one another name, or compare with == " + name.text());
        }
        boundAt.putIfAbsent(name.text(), name.start());
        visible.merge(name.text(), type, (one, other) -> one.equals(other) ? one : ValueType.UNKNOWN);
    }

    void declare(String name, ValueType type) {
        visible.put(name, type);
    }

    /** Runs the checks of a part whose variables do not outlive it. */
    void inside(String keyword, Runnable checks) {
        Map<String, ValueType> before = new HashMap<>(visible);
        checks.run();
        Set<String> inner = new HashSet<>(visible.keySet());
        inner.removeAll(before.keySet());
        for (String name : inner) {
            visible.remove(name);
            if (boundAt.remove(name) != null) {
                hiddenBy.put(name, keyword);
            }
        }
        visible.putAll(before);
    }

    /** Why a name is not a variable here, if it looks as if it were meant as one. */
    Optional<String> whyUnbound(String name, int offset) {
        String keyword = hiddenBy.get(name);
        if (keyword != null) {
            return Optional.of(name + " is bound inside `" + keyword + "`, and does not exist outside it; bind it in a"
                    + " pattern of its own, or move this test inside");
        }
        if (visible.containsKey("$" + name)) {
            return Optional.of("unknown name " + Words.quote(name) + "; the variable has a $, so write $" + name);
        }
        Integer later = anywhere.get(name);
        if (later != null && later > offset) {
            return Optional.of(
                    name + " is bound only later, on line " + lineOf(later) + "; move that pattern above this one");
        }
        if (!name.startsWith("$")) {
            return Optional.empty();
        }
        String bare = name.substring(1);
        if (visible.containsKey(bare)) {
            return Optional.of(name + " is not bound; the variable has no $, so write " + bare);
        }
        return Optional.of(name + " is not bound; " + suggest(name).orElse(advice(name)));
    }

    Optional<String> suggest(String name) {
        // A name of one letter is one edit away from every other.
        return name.length() > 2 ? Words.suggestion(name, visible.keySet()) : Optional.empty();
    }

    private String advice(String name) {
        String bind = "bind it after `when`, as in " + name + " : Cell()";
        return boundAt.isEmpty() ? bind : "use " + Words.or(new TreeSet<>(boundAt.keySet())) + ", or " + bind;
    }

    private long lineOf(int offset) {
        return 1 + text.chars().limit(offset).filter(c -> c == '\n').count();
    }
}
