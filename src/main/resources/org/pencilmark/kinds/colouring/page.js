export default {
  name: "colouring",
  orders: { colouring: "Graph to colour" },
  formats: { dimacs: "DIMACS" },
  samples: { "The Petersen graph": "colouring/petersen.col" },
  sizes: [12, 8, 20, 30],
  sizeLabel: size => `${size} vertices`,
  hasOneSolution: false,
  hasKeypad: true,
  // Sudoku has a group of techniques that is called colouring.
  groupOf: folder => (folder === "colouring" ? "graphs" : folder),
  hasModel: true,
};
