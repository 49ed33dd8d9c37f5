package org.pencilmark.cli;
/** The exit status. A batch ends with the worst of its puzzles'. */
enum Exit {
    ANSWERED(0),
    UNANSWERED(1),
    WRONG_INPUT(2),
    /** What a shell reports for a program whose reader went away. */
    BROKEN_PIPE(141);

    private final int code;

    Exit(int code) {
        this.code = code;
    }

    int code() {
        return code;
    }

    Exit orWorse(Exit other) {
        return other.code > code ? other : this;
    }
}
