package org.pencilmark.facts;
/** What a deduction can show as evidence. A cell shows its candidates, or its digit if it is filled. */
public sealed interface Shown permits Cell, Cells, House, Houses, Places, Candidates {}
