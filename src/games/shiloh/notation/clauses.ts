import { wordsOf } from '../../hexes/controls/typed.js';
import type { Corner } from '../../hexes/directions.js';
import type { Hex } from '../../hexes/hex.js';
import { hexLike, parseFacing } from '../../hexes/parse.js';
import { quote } from '../../quote.js';
import { allow, type Checked, type Refusal, refuse } from '../../rules.js';
import { listOf } from '../../text.js';
import { needsHex } from '../rules/orders.js';
import {
  EVERY_WORDS,
  FACING_WORDS,
  GOAL_WORDS,
  IDLE_WORDS,
  type Meaning,
  READY_WORDS,
  readPhrase,
  TARGET_WORDS,
  type Verb,
  type Vocabulary,
  vocabularyOf,
} from './vocabulary.js';
import { type Outlook, readEnemy } from './whereabouts.js';

/** One order as it was typed, which may be for several commands and may leave parts out. */
export interface Clause {
  readonly names: string[];
  isForAll: boolean;
  verb: Verb | null;
  hex: Hex | null;
  facing: Corner | null;
  target: Hex | null;
  /** What the last word promised. */
  awaits: 'facing' | 'target' | null;
  /** It began with its verb, as in `send Bragg to G8`. */
  isVerbFirst: boolean;
  /** It has had a word such as `to`, since its verb. */
  hasGoal: boolean;
}

function emptyClause(): Clause {
  const parts = { verb: null, hex: null, facing: null, target: null, awaits: null };
  return { names: [], isForAll: false, isVerbFirst: false, hasGoal: false, ...parts };
}

function isAddressed({ names, isForAll }: Clause): boolean {
  return isForAll || names.length > 0;
}

function hasParticulars({ hex, facing, target, awaits }: Clause): boolean {
  return [hex, facing, target, awaits].some((part) => part !== null);
}

function isOnlyAddressed(clause: Clause): boolean {
  return isAddressed(clause) && clause.verb === null && !clause.hasGoal && !hasParticulars(clause);
}

export function refuseClause({ names }: Clause, reason: string): Refusal {
  return refuse(names.length > 0 ? `${listOf(names)}: ${reason}` : reason);
}

function refuseWord({ commands }: Outlook, clause: Clause, word: string): Refusal {
  const typed = quote(word);
  const names = commands.map(({ name }) => name);
  if (!isAddressed(clause))
    return refuse(`${typed} is not one of your commands. Try ${listOf(names, 'or')}.`);
  if (!isOnlyAddressed(clause))
    return refuseClause(
      clause,
      `${typed} is not a hex, a place, a facing or the name of anyone on your map.`,
    );
  return refuseClause(
    clause,
    /^(\d+|guns)$/.test(word)
      ? `orders go to the whole brigade, so leave out ${typed}.`
      : `${typed} is not an order. Try hold, march, advance, assault, retire or rest.`,
  );
}

function wantsHex({ hex, verb, awaits, hasGoal }: Clause): boolean {
  const goesSomewhere = verb === null ? hasGoal : verb !== 'cancel' && needsHex(verb);
  return awaits === 'target' || (hex === null && goesSomewhere);
}

function likelyNext(clause: Clause): Meaning['is'][] {
  if (!isAddressed(clause)) return ['command', 'verb', 'hex'];
  if (wantsHex(clause)) return ['hex', 'command', 'verb'];
  return clause.verb === null ? ['verb', 'command', 'hex'] : ['command', 'verb', 'hex'];
}

/** Reads one line. A slash option turns line breaks into spaces, so a new name or verb also begins a new order. */
class Reader {
  readonly clauses: Clause[] = [];
  isReady = false;
  #clause = emptyClause();
  readonly #outlook: Outlook;
  readonly #vocabulary: Vocabulary;

  constructor(outlook: Outlook) {
    this.#outlook = outlook;
    this.#vocabulary = vocabularyOf(outlook);
  }

  read(line: string): Refusal | null {
    for (let words = wordsOf(line); words.length > 0; ) {
      const taken = this.#take(words);
      if (!taken.ok) return taken;
      words = words.slice(taken.value);
    }
    this.#close();
    return null;
  }

  #close(): void {
    const clause = this.#clause;
    if (isAddressed(clause) || clause.verb || hasParticulars(clause)) this.clauses.push(clause);
    this.#clause = emptyClause();
  }

  #addressee(): Clause {
    const clause = this.#clause;
    if (isAddressed(clause) && (hasParticulars(clause) || (clause.verb && !clause.isVerbFirst)))
      this.#close();
    return this.#clause;
  }

  #mean(meaning: Meaning): Refusal | null {
    if (meaning.is === 'command') this.#addressee().names.push(meaning.value);
    else if (meaning.is === 'verb') {
      if (this.#clause.verb) this.#close();
      this.#clause.hasGoal = false;
      [this.#clause.verb, this.#clause.isVerbFirst] = [meaning.value, !isAddressed(this.#clause)];
    } else {
      const clause = this.#clause;
      const part = clause.awaits === 'target' ? 'target' : 'hex';
      if (clause[part]) {
        const hint = `Write "target ${meaning.value}" to fire at it.`;
        return refuseClause(
          clause,
          `${clause[part]} and ${meaning.value} are two hexes for one order. ${hint}`,
        );
      }
      [clause[part], clause.awaits] = [meaning.value, null];
    }
    return null;
  }

  /** Gives how many words it used. */
  #take(words: readonly string[]): Checked<number> {
    const [word = ''] = words;
    const clause = this.#clause;
    const [facing, hex] = [parseFacing(word), hexLike(word)];
    if (IDLE_WORDS.includes(word)) return allow(1);
    if (GOAL_WORDS.includes(word)) clause.hasGoal = true;
    else if (facing.ok && (isAddressed(clause) || clause.awaits))
      [clause.facing, clause.awaits] = [facing.value, null];
    else if (clause.awaits === 'facing' && !facing.ok) return refuseClause(clause, facing.message);
    else if (FACING_WORDS.includes(word)) clause.awaits = 'facing';
    else if (TARGET_WORDS.includes(word)) clause.awaits = 'target';
    else if (EVERY_WORDS.includes(word)) this.#addressee().isForAll = true;
    else if (READY_WORDS.includes(word)) this.isReady = true;
    else if (word === 'end' && words[1] === 'turn') {
      this.isReady = true;
      return allow(2);
    } else if (word === 'back' && clause.verb === 'march' && !clause.hex) clause.verb = 'retire';
    // `Jackson guns` is a battery, however much it looks like the place called Siege guns.
    else if (word === 'guns' && isOnlyAddressed(clause)) return refuseWord(this.#outlook, clause, word);
    else if (hex !== null) return this.#mean({ is: 'hex', value: hex }) ?? allow(1);
    else return this.#takePhrase(words);
    return allow(1);
  }

  #takePhrase(words: readonly string[]): Checked<number> {
    const { matches, length } = readPhrase(words, this.#vocabulary, likelyNext(this.#clause));
    const [match, ...others] = matches;
    const typed = quote(words.slice(0, length).join(' '));
    if (others.length > 0) {
      const choices = matches.map(({ names }) => names[0] ?? '');
      return refuseClause(this.#clause, `${typed} could be ${listOf(choices, 'or')}.`);
    }
    if (match) return this.#mean(this.#asGoal(match.value)) ?? allow(length);
    const enemy = wantsHex(this.#clause) ? readEnemy(this.#outlook, words) : null;
    if (enemy) return this.#mean({ is: 'hex', value: enemy.hex }) ?? allow(enemy.length);
    return refuseWord(this.#outlook, this.#clause, words[0] ?? '');
  }

  /** `Bragg to Cleburne` is one order, and not the start of Cleburne's. */
  #asGoal(meaning: Meaning): Meaning {
    const clause = this.#clause;
    const isGoal = meaning.is === 'command' && isAddressed(clause) && clause.hasGoal && wantsHex(clause);
    const friend = this.#outlook.commands.find(({ name }) => isGoal && name === meaning.value);
    return friend ? { is: 'hex', value: friend.hex } : meaning;
  }
}

export function readClauses(
  outlook: Outlook,
  lines: readonly string[],
): Checked<{ clauses: Clause[]; isReady: boolean }> {
  const reader = new Reader(outlook);
  for (const line of lines) {
    const refusal = reader.read(line);
    if (refusal) return refusal;
  }
  return allow({ clauses: reader.clauses, isReady: reader.isReady });
}
