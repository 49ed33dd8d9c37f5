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
    /** How many options the item that was covered last had left. */
    this.choices = 0;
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

  isGuess = () => this.isBranch() && this.choices > 1;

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
    if (kind === COVER) this.choices = this.optionsOf[subject].filter(this.isLinked).length;
    if (kind === UNCOVER && this.move(this.at - 1).kind !== UNCOVER) this.deadEnds++;
    this.covered[subject] = kind === COVER;
    this.depth += change;
    this.optionsOf[subject].forEach(option => (this.blocks[option] += change));
    if (kind === UNCOVER) this.withdraw();
    else if (this.isGuess()) this.guesses++;
  }

  withdraw() {
    while (this.chosen.at(-1)?.depth >= this.depth) this.chosen.pop();
  }

  /** An item that must be covered, and has no option left; or -1. */
  starved() {
    return this.items.findIndex((_, item) => item < this.primary && !this.covered[item] && !this.optionsOf[item].some(this.isLinked));
  }
}
