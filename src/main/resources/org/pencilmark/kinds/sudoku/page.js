export default {
  name: "sudoku",
  orders: { sudoku: "Sudoku", jigsaw: "Jigsaw", killer: "Killer" },
  formats: {
    line: "One line",
    marks: "Pencil marks, for a forum",
    hodoku: "HoDoKu library line",
    sudokupad: "SudokuPad link",
    fpuzzles: "f-puzzles link",
  },
  samples: {
    "Easy": "easy.sdk",
    "An X-Wing": "x-wing.sdk",
    "An XY-Wing": "xy-wing.ss",
    "AI Escargot": "escargot.sdk",
    "Killer": "killer.txt",
    "Jigsaw": "jigsaw.txt",
    "Thermometers": "thermo.txt",
    "Lines and dots": "lines.txt",
    "Sandwiches": "sandwich.txt",
    "KenKen": "kenken.txt",
    "Skyscrapers": "skyscrapers.txt",
    "Futoshiki": "futoshiki.txt",
    "6×6": "6x6.csv",
    "16×16": "16x16.sdk",
  },
  sizes: [9, 4, 6, 8, 12, 16, 25],
  symmetry: "rotate-180",
  hasVariants: true,
  canBeSet: true,
  sizesWithoutBoxes: [5, 7],
  hasKeypad: true,
  hasPencilTools: true,
  groupOf: folder => ({ onedigit: "one digit", constraints: "killer and jigsaw", kenken: "KenKen" })[folder] ?? folder,
  hasModel: true,
  query(cells, { digits: side, box, clues, position }) {
    const rows = Array.from({ length: side }, (_, row) => `[${cells.slice(row * side, (row + 1) * side).map(digit => digit || "_")}]`);
    // The model knows only rows, columns and boxes. Reading the puzzle posts all else that its clues require.
    const grid = clues.length === 0
      ? `_Grid = sudoku(${box.join(", ")}, Rows)`
      : `_Grid = sudoku(_, _, Rows),\nsudoku_read(${JSON.stringify(position.puzzle)}, _Grid)`;
    return `Rows = [${rows.join(", ")}],\n${grid},\nmodel(_Grid, _Cells), labeling([ff], _Cells).`;
  },
};
