package org.pencilmark.app;

/** The exit status of a call. That of a batch is the worst status among its puzzles. */
public record Exit(int code) {
    public static final Exit ANSWERED = new Exit(0);
    public static final Exit UNANSWERED = new Exit(1);
    public static final Exit WRONG_INPUT = new Exit(2);

    public static Exit answeredIf(boolean answered) {
        return answered ? ANSWERED : UNANSWERED;
    }

    public boolean isAnswered() {
        return code == ANSWERED.code;
    }

    public Exit orWorse(Exit other) {
        return other.code > code ? other : this;
    }
}
