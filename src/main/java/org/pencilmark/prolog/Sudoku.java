package org.pencilmark.prolog;

import java.util.List;
import org.pencilmark.limit.Deadline;
import org.pencilmark.puzzle.Puzzle;
import org.pencilmark.puzzle.Result;

/** What Prolog may ask of the rules and of dancing links. */
public interface Sudoku {
    /** Reads a Sudoku in any format. */
    Puzzle read(String text);

    /** How the puzzle is put to a model. */
    ModelCall modelCall(Puzzle puzzle, Deadline deadline);

    /** The steps that are open, none applied. */
    Result steps(Puzzle puzzle, Deadline deadline);

    /** Applies the rules until they stop, with no search. */
    Result deduce(Puzzle puzzle, Deadline deadline);

    /** Up to so many solutions, each row by row. */
    List<int[]> solutions(Puzzle puzzle, int limit, Deadline deadline);

    long count(Puzzle puzzle, long limit, Deadline deadline);
}
