<?xml version="1.0" encoding="UTF-8"?>
<kmodule xmlns="http://www.drools.org/xsd/kmodule">
  <kbase name="coach" packages="coach" includes="pencilmark-sudoku">
    <ksession name="coach"/>
  </kbase>
</kmodule>
