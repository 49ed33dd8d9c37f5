package org.pencilmark.web;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.pencilmark.app.RulesListRequest;
import org.pencilmark.app.json.JsonObject;
import org.pencilmark.author.Scaffold;
import org.pencilmark.board.Layout;
import org.pencilmark.facts.Bounds;
import org.pencilmark.kinds.PuzzleKind;
import org.pencilmark.limit.Deadline;
import org.pencilmark.picture.Scene;
import org.pencilmark.puzzle.ConstraintType;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.PencilmarkException;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Words;
import org.pencilmark.rules.RuleInfo;
import org.pencilmark.rules.pack.RuleFile;
import org.pencilmark.rules.pack.RuleLibrary;
import org.pencilmark.rules.run.RuleSet;

/** The server's rules: their list and their texts for the page, and the layouts that their constraints give puzzles. */
final class ServerRules {
    private final RuleLibrary library;
    private final RuleSet constraints;
    private final Map<String, String> ownFiles;

    ServerRules(List<Path> rules) {
        List<RuleFile> files = RuleFile.under(rules);
        library = new RuleLibrary(files, null);
        constraints = new RuleSet(library, List.of(), List.of(), Bounds.DEFAULT);
        ownFiles = files.stream().collect(Collectors.toMap(RuleFile::label, RuleFile::text));
    }

    List<String> notes() {
        return library.notes();
    }

    /** It has no timeout of its own, but keeps to the request's deadline. */
    Layout layout(Puzzle puzzle) {
        return constraints.layoutOf(puzzle, new Deadline(null));
    }

    Scene scene(Puzzle puzzle) {
        return PuzzleKind.scene(layout(puzzle), puzzle, List.of());
    }

    /** An answer that holds a position. The rules refuse it if one of its clues is malformed. */
    JsonObject answerWith(Puzzle position) {
        return new JsonObject().put("position", Positions.write(position, layout(position)));
    }

    /** The techniques, the constraints, and a rule to start from. */
    JsonObject summary() {
        Scaffold scaffold = Scaffold.named("my-rule", Kind.DEFAULT);
        return new JsonObject()
                .put("techniques", library.choose(List.of(), List.of()), RulesListRequest::json)
                .put("variants", library.constraints().names(Kind.DEFAULT, ConstraintType.Use.VARIANT))
                .put("constraints", library.constraints().all(), RulesListRequest::constraintJson)
                .put("scaffold", new JsonObject().put("rule", scaffold.rule()).put("examples", scaffold.examples()));
    }

    /** A technique's rule file. The operator's own is shown only to someone who may run code anyway. */
    JsonObject source(RequestFields fields, boolean trusted) {
        String name = fields.required("technique");
        RuleInfo rule = library.rules().stream()
                .filter(any ->
                        any.role() == RuleInfo.Role.TECHNIQUE && any.technique().equals(name))
                .findFirst()
                .orElseThrow(() -> new PencilmarkException("unknown technique " + Words.quote(name)));
        if (library.isBuiltIn(rule.file())) {
            return new JsonObject()
                    .put("file", rule.file())
                    .put("rule", library.fileOf(rule).text())
                    .put("examples", library.examplesOf(rule.file()));
        }
        if (!trusted) {
            throw new PencilmarkException("this rule is the server's own, and its text is not shown without the token");
        }
        return new JsonObject()
                .put("rule", Optional.ofNullable(ownFiles.get(rule.file())))
                .put("examples", "");
    }
}
