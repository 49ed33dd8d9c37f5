package org.pencilmark.facts;

/** What a deduction can show as evidence. A cell shows its candidates, or its digit if it is filled. */
public sealed interface Shown
        permits Choice, Cells, House, Houses, Candidates, Argument, Part, Requirement, Guardians, Clue, Clues, Unique {}
