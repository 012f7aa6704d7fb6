import type { Command } from '@critical-mass/core';
import type { Survey } from '../../proofs/survey.ts';
import type { Board } from '../../engine/board.ts';
import { COMMANDS } from '../../engine/rules.ts';
import { RecordTable } from './record-table.ts';

// The words of a position. The first three are its key; the clock is no part of it, as earlier is never worse.
const [LAYOUT, LIT, HOMER, STATE, PARENT] = [0, 1, 2, 3, 4];
const KEY_WORDS = 3;
const CELL_BITS = 13;
// The state word holds the seconds taken, a flag and the command that led here.
const [COMMAND_MASK, EXPANDED, SECONDS_SHIFT] = [7, 8, 4];
const SURVEY_BYTES = 400;

/** Every position met so far. Layouts and sets of lit items are stored once, and shared between them. */
export class Positions {
  private readonly records = new RecordTable(2);
  private readonly layouts = new RecordTable(1);
  private readonly litSets = new RecordTable(0);
  private readonly surveys: Survey[] = [];
  private readonly key = new Int32Array(KEY_WORDS);
  /** A count, then that many packed items. */
  private readonly litSet: Int32Array;
  private readonly litItems: Int32Array;
  private layout = 0;
  private layoutSurvey: Survey | undefined;

  constructor(
    private readonly board: Board,
    private readonly surveyBoard: () => Survey,
  ) {
    this.litSet = new Int32Array(board.floor.size + 1);
    this.litItems = this.litSet.subarray(1);
  }

  get count(): number {
    return this.records.count;
  }

  get bytes(): number {
    return this.records.bytes + this.layouts.bytes + this.litSets.bytes + this.surveys.length * SURVEY_BYTES;
  }

  /** What the bound needs to know of the board's layout, worked out once for each. */
  survey(): Survey {
    const { board, layouts } = this;
    const words = board.layoutWords.length;
    if (board.layoutChanged) {
      board.layoutChanged = false;
      this.layout = layouts.intern(board.layoutWords, words);
      if (layouts.isNew) layouts.setWord(this.layout, words, this.surveys.length);
      this.layoutSurvey = undefined;
    }
    return (this.layoutSurvey ??= this.surveys[layouts.word(this.layout, words)] ??= this.surveyBoard());
  }

  /** The board's record, after `survey`. */
  find(): number {
    return this.records.intern(this.keyOfBoard(), KEY_WORDS);
  }

  /** Whether the board has been reached as early before, after `survey`. */
  isReachedWithin(seconds: number): boolean {
    const position = this.records.lookUp(this.keyOfBoard(), KEY_WORDS);
    return position !== 0 && this.secondsTo(position) <= seconds;
  }

  /** Records a way to the board, after `survey`. */
  reach(seconds: number, parent: number, command: number): number {
    const { records } = this;
    const position = this.find();
    records.setWord(position, STATE, (seconds << SECONDS_SHIFT) | command);
    records.setWord(position, PARENT, parent);
    return position;
  }

  secondsTo(position: number): number {
    return this.records.word(position, STATE) >> SECONDS_SHIFT;
  }

  /** Marks a position as expanded. Returns false if it already was. */
  claim(position: number): boolean {
    const state = this.records.word(position, STATE);
    this.records.setWord(position, STATE, state | EXPANDED);
    return (state & EXPANDED) === 0;
  }

  load(position: number): void {
    this.board.litChanged = true;
    this.restore(position);
  }

  /** Undoes whatever has been played since the position was loaded. */
  restore(position: number): void {
    const { board, records } = this;
    const layout = records.word(position, LAYOUT);
    if (board.layoutChanged || layout !== this.layout) {
      this.layouts.read(layout, board.layoutWords, board.layoutWords.length);
      board.codes.set(board.layout);
      board.litChanged = true;
      board.layoutChanged = false;
      this.layout = layout;
      this.layoutSurvey = undefined;
    }
    if (board.litChanged) board.loadLit(this.litItems, this.unpackLit(records.word(position, LIT)));
    const homer = records.word(position, HOMER);
    board.homer = homer % (1 << CELL_BITS);
    board.donuts = homer >> CELL_BITS;
    board.clock = 0;
  }

  commandsTo(position: number, last: number): Command[] {
    const numbers = [last];
    for (let at = position, parent; (parent = this.records.word(at, PARENT)); at = parent) {
      numbers.push(this.records.word(at, STATE) & COMMAND_MASK);
    }
    return numbers.reverse().flatMap((command) => COMMANDS[command] ?? []);
  }

  private keyOfBoard(): Int32Array {
    const { board, key } = this;
    key[LAYOUT] = this.layout;
    key[LIT] = this.packLit();
    key[HOMER] = board.homer | (board.donuts << CELL_BITS);
    return key;
  }

  /** One word for the lit items: 0 for none, the item itself for one, and minus a record for more. */
  private packLit(): number {
    const count = this.board.packLit(this.litItems);
    if (count < 2) return count && (this.litItems[0] ?? 0);
    this.litSet[0] = count;
    return -this.litSets.intern(this.litSet, count + 1);
  }

  private unpackLit(word: number): number {
    this.litItems[0] = word;
    if (word >= 0) return Math.sign(word);
    const count = this.litSets.word(-word, 0);
    this.litSets.read(-word, this.litSet, count + 1);
    return count;
  }
}
