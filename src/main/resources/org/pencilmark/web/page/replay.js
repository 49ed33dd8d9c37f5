// Replays the moves of dancing links that the server recorded.

/** The kinds of move, numbered as the server does. */
export const START = 0;
export const COVER = 1;
export const UNCOVER = 2;
export const TRY = 3;

export class Replay {
  constructor({ items, primary, options, moves, status }) {
    Object.assign(this, { items, primary, options, moves, status, length: moves.length / 2 });
    this.optionsOf = items.map(() => []);
    options.forEach((option, index) => option.items.forEach(item => this.optionsOf[item].push(index)));
    this.rewind();
  }

  rewind() {
    this.at = 0;
    this.guesses = 0;
    this.deadEnds = 0;
    this.restart();
  }

  restart() {
    this.covered = this.items.map(() => false);
    this.depth = 0;
    /** The options in force, each with the number of items that were covered when it was tried. */
    this.chosen = [];
    /** For each option, how many of its items are covered. */
    this.blocks = this.options.map(option => (option.allowed ? 0 : 1));
    /** The options that the item which was covered last had left. */
    this.choices = [];
    /** For each depth, the options of the item that the search branched on there. */
    this.branches = [];
  }

  /** The kind of a move, and its item or option. Moves count from 1. */
  move(at = this.at) {
    return { kind: this.moves[2 * at - 2], subject: this.moves[2 * at - 1] };
  }

  isLinked = option => this.blocks[option] === 0;

  /** Whether the last move covered an item in order to try its options. */
  isBranch() {
    const last = this.chosen.at(-1);
    const { kind, subject } = this.move();
    return kind === COVER && !(last && this.options[last.option].items.includes(subject));
  }

  isGuess = () => this.isBranch() && this.choices.length > 1;

  /** The options that are being guessed between: at a guess, and while one of them is the latest that was tried. */
  rivals() {
    const options = this.isBranch() ? this.choices : this.branches[this.chosen.at(-1)?.depth];
    return this.move().kind !== UNCOVER && options?.length > 1 ? options : [];
  }

  /** How many items must still be covered. A secondary one need not be. */
  stillToCover = () => this.covered.slice(0, this.primary).filter(isCovered => !isCovered).length;

  seek(wanted) {
    if (wanted < this.at) this.rewind();
    while (this.at < Math.min(wanted, this.length)) this.advance();
  }

  advance() {
    const { kind, subject } = this.move(++this.at);
    if (kind === START) return this.restart();
    if (kind === TRY) {
      this.withdraw();
      return this.chosen.push({ option: subject, depth: this.depth });
    }
    const change = kind === COVER ? 1 : -1;
    if (kind === COVER) this.choices = this.optionsOf[subject].filter(this.isLinked);
    if (kind === UNCOVER && this.move(this.at - 1).kind !== UNCOVER) this.deadEnds++;
    this.covered[subject] = kind === COVER;
    this.depth += change;
    this.optionsOf[subject].forEach(option => (this.blocks[option] += change));
    if (kind === UNCOVER) this.withdraw();
    else if (this.isBranch()) this.branches[this.depth] = this.choices;
    if (this.isGuess()) this.guesses++;
  }

  withdraw() {
    while (this.chosen.at(-1)?.depth >= this.depth) this.chosen.pop();
  }

  /** An item that must be covered, and has no option left; or -1. */
  starved() {
    return this.items.findIndex((_, item) => item < this.primary && !this.covered[item] && !this.optionsOf[item].some(this.isLinked));
  }
}
