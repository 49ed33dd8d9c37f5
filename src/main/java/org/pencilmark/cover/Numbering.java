package org.pencilmark.cover;

import org.pencilmark.puzzle.Candidate;

/** Numbers a grid's candidates from 0: cell by cell in reading order, and by digit within a cell. */
public record Numbering(int side) {
    public int size() {
        return side * side * side;
    }

    public int of(int cell, int digit) {
        return cell * side + digit - 1;
    }

    public int of(Candidate candidate) {
        return of((candidate.row() - 1) * side + candidate.column() - 1, candidate.digit());
    }

    public int cell(int number) {
        return number / side;
    }

    public int digit(int number) {
        return number % side + 1;
    }

    /** The grid, row by row, that a solution of the cover stands for. Options that are no candidate are passed over. */
    public int[] digits(int[] options) {
        int[] digits = new int[side * side];
        for (int option : options) {
            if (option < size()) {
                digits[cell(option)] = digit(option);
            }
        }
        return digits;
    }

    public Candidate candidate(int number) {
        int cell = cell(number);
        return new Candidate(cell / side + 1, cell % side + 1, digit(number));
    }
}
