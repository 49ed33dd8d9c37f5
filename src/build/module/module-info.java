/**
 * It is added to the finished jar, since the sources cannot be compiled as a module while they share a package with
 * tuProlog. It is open because Drools loads the compiled rules, and reads the facts, by reflection.
 */
open module org.pencilmark {
    exports org.pencilmark;
    exports org.pencilmark.facts;
    exports org.pencilmark.junit;
    exports org.pencilmark.puzzle;

    // Maven puts only the modules that are named here on the module path. The rest of Drools is read wherever it is, so
    // that an old one, whose jars share packages, still gets as far as the error that names the versions.
    requires transitive org.kie.api;
    requires blazingchain;
    requires com.fasterxml.jackson.core;
    requires com.ibm.icu;
    requires commons.math3;
    requires java.xml;
    requires org.apache.commons.codec;
    requires org.apache.commons.csv;
    requires org.apache.commons.io;
    requires org.ow2.sat4j.core;
    requires org.slf4j;
    requires static org.jspecify;
    requires static org.junit.jupiter.api;
    requires static org.objectweb.asm;

    uses org.pencilmark.puzzle.Geometry;

    provides org.pencilmark.puzzle.Geometry with
            org.pencilmark.kinds.sudoku.SudokuKind,
            org.pencilmark.kinds.nonogram.NonogramKind,
            org.pencilmark.kinds.slitherlink.SlitherlinkKind,
            org.pencilmark.kinds.queens.QueensKind,
            org.pencilmark.kinds.colouring.ColouringKind;
}
