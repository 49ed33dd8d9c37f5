package org.pencilmark.format;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pencilmark.puzzle.Kind;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Words;

/** A saved game of Simon Tatham's puzzles. Each line is {@code KEY:length:value}. The player's moves are entered. */
record TathamSave(List<TathamGame> games) implements SignedFormat {
    private static final Pattern FIELD = Pattern.compile("([A-Z]{1,8}) *+:(\\d{1,9}):(.*)");
    private static final Pattern START = Pattern.compile("\\w++ *+:\\d++:Simon Tatham|SAVEFILE *+:");
    private static final Set<String> MOVES = Set.of("MOVE", "SOLVE", "RESTART");
    private static final Set<String> OTHER_KEYS = Set.of(
            "SAVEFILE",
            "VERSION",
            "GAME",
            "PARAMS",
            "CPARAMS",
            "SEED",
            "HEXSEED",
            "DESC",
            "PRIVDESC",
            "AUXINFO",
            "UI",
            "TIME",
            "NSTATES",
            "STATEPOS");

    private record Field(String key, String value, int row) {}

    @Override
    public boolean startsAt(TextLine line, Expected expected) {
        return START.matcher(line.stripped()).lookingAt();
    }

    @Override
    public Passage take(TextLine first, ReadContext context) {
        List<TextLine> lines = first.contentWhile((before, next) -> !startsAt(next, context.expected())
                && (FIELD.matcher(next.stripped()).matches() || (!next.afterGap() && !context.startsPuzzle(next))));
        Kind kind = lines.stream()
                .flatMap(line -> TathamGame.named(line.stripped().replaceFirst("^GAME *:\\d+:", ""), games).stream())
                .map(TathamGame::kind)
                .findFirst()
                .orElse(Kind.DEFAULT);
        return new Passage(kind, lines, warnings -> read(fields(lines), warnings));
    }

    private static List<Field> fields(List<TextLine> lines) {
        List<Field> fields = new ArrayList<>();
        for (int row = 0; row < lines.size(); row++) {
            Matcher field = FIELD.matcher(lines.get(row).stripped());
            if (!field.matches()
                    || Integer.parseInt(field.group(2)) != field.group(3).length()
                    || !(MOVES.contains(field.group(1)) || OTHER_KEYS.contains(field.group(1)))) {
                throw damaged(
                        Words.quote(lines.get(row).stripped()) + " is not a key, a length and a value that long", row);
            }
            fields.add(new Field(field.group(1), field.group(3), row));
        }
        return fields;
    }

    private Puzzle read(List<Field> fields, Warnings warnings) {
        Field name = field(fields, "GAME");
        TathamGame game = TathamGame.named(name.value, games)
                .orElseThrow(() -> new FormatException(TathamGame.unknown(name.value, games), name.row));
        Field description = field(fields, "DESC");
        String id = field(fields, "CPARAMS").value + ":" + description.value;
        Puzzle start;
        try {
            start = game.read(id);
        } catch (FormatException e) {
            throw new FormatException(String.valueOf(e.getMessage()), description.row);
        }
        TathamGame.Play play = game.play(start);
        Set<String> said = new HashSet<>();
        for (Field move : movesMade(fields)) {
            Warnings once = (warning, row) -> {
                if (said.add(warning)) {
                    warnings.add(warning, move.row);
                }
            };
            if (move.key.equals("RESTART")) {
                play = game.play(start);
            } else if (!play.move(move.value, once)) {
                throw damaged(Words.quote(move.value) + " is no move of " + game.name(), move.row);
            }
        }
        return play.position();
    }

    /** Without those that the player has undone. */
    private static List<Field> movesMade(List<Field> fields) {
        List<Field> moves =
                fields.stream().filter(field -> MOVES.contains(field.key)).toList();
        Field states = field(fields, "NSTATES");
        Field position = field(fields, "STATEPOS");
        if (!states.value.equals("" + (moves.size() + 1))) {
            throw damaged("it has " + Words.count(moves.size(), "move") + ", and NSTATES is not one more", states.row);
        }
        int made = position.value.matches("\\d{1,9}") ? Integer.parseInt(position.value) - 1 : -1;
        if (made < 0 || made > moves.size()) {
            throw damaged("STATEPOS is none of its states", position.row);
        }
        return moves.subList(0, made);
    }

    private static Field field(List<Field> fields, String key) {
        return fields.stream()
                .filter(field -> field.key.equals(key))
                .findFirst()
                .orElseThrow(() -> damaged("it has no line " + key, 0));
    }

    private static FormatException damaged(String how, int row) {
        return new FormatException("this saved game is damaged: " + how + "; save it again", row);
    }
}
