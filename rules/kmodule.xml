<?xml version="1.0" encoding="UTF-8"?>
<!-- The rule bases that a plain Drools application finds through its KieContainer.
     Precompiled rules take no wildcards, so every package is listed. -->
<kmodule xmlns="http://www.drools.org/xsd/kmodule">
  <kbase name="pencilmark-sudoku"
         packages="pencilmark.sudoku.contradictions, pencilmark.sudoku.singles, pencilmark.sudoku.intersections,
                   pencilmark.sudoku.subsets, pencilmark.sudoku.fish, pencilmark.sudoku.wings, pencilmark.sudoku.direct,
                   pencilmark.sudoku.onedigit, pencilmark.sudoku.links, pencilmark.sudoku.colouring,
                   pencilmark.sudoku.uniqueness, pencilmark.sudoku.chains, pencilmark.sudoku.sets,
                   pencilmark.sudoku.templates, pencilmark.sudoku.forcing, pencilmark.sudoku.variants,
                   pencilmark.sudoku.killer">
    <ksession name="pencilmark-sudoku"/>
  </kbase>
  <kbase name="pencilmark-sudoku-constraints" packages="pencilmark.sudoku.constraints">
    <ksession name="pencilmark-sudoku-constraints"/>
  </kbase>
</kmodule>
