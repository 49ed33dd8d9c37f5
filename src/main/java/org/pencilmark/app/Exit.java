package org.pencilmark.app;

/** How a call went, as its exit status. A batch ends with the worst of its puzzles'. */
public enum Exit {
    ANSWERED(0),
    UNANSWERED(1),
    WRONG_INPUT(2);

    private final int code;

    Exit(int code) {
        this.code = code;
    }

    public static Exit answeredIf(boolean answered) {
        return answered ? ANSWERED : UNANSWERED;
    }

    public int code() {
        return code;
    }

    public Exit orWorse(Exit other) {
        return other.code > code ? other : this;
    }
}
