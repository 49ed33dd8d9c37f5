// How the page plays each kind of puzzle. A kind's own module says where it differs from what is usual.

import sudoku from "./kinds/sudoku/page.js";
import nonogram from "./kinds/nonogram/page.js";
import slitherlink from "./kinds/slitherlink/page.js";
import queens from "./kinds/queens/page.js";
import colouring from "./kinds/colouring/page.js";

const USUAL = {
  /** As the server names it. */
  name: "",
  /** What can be generated, and the formats to share in: labels by the server's names. */
  orders: {},
  formats: {},
  /** Files of samples, by their labels. */
  samples: {},
  /** The sizes on offer, the usual one first. */
  sizes: [],
  sizeLabel: size => `${size}×${size}`,
  /** The symmetry to ask for when no technique is. */
  symmetry: null,
  hasVariants: false,
  /** Whether a puzzle is meant to have one solution, and so has a grade. */
  hasOneSolution: true,

  /** Whether its givens can be typed and its clues drawn; and the further sizes that an empty grid can then have. */
  canBeSet: false,
  sizesWithoutBoxes: [],

  /** The words for its two digits, if a cell is just marked, which is 1, or crossed out, which is 2. */
  states: undefined,
  /** How to play, if that needs saying. */
  how: "",
  hasKeypad: false,
  /** Whether it has own pencil marks, colours, highlights and a count of each digit. */
  hasPencilTools: false,
  paintsByDrag: false,
  /** If a click enters a digit at once: that digit, by the share of the cell's width that is left of the pointer. */
  digitByClick: undefined,
  /** What the arrow keys add to the cost of the best cell so far, to break a tie when they leave the named cell. */
  tieBreak: () => -0.01,

  /** The heading of the techniques from a folder of rules. */
  groupOf: folder => folder,
  hasModel: false,
  /** If its model can be asked about the grid: the query, from the cells' digits with 0 for an open one, and the game. */
  query: undefined,
};

/** The first is the one that a typed grid is. */
export const kinds = [sudoku, nonogram, slitherlink, queens, colouring].map(own => ({ ...USUAL, ...own }));

export const kindNamed = name => kinds.find(kind => kind.name === name);
