import { wordsOf } from '../../../kit/hex/controls/typed.js';
import type { Corner } from '../../../kit/hex/directions.js';
import type { Hex } from '../../../kit/hex/hex.js';
import { findSpellings } from '../../../kit/typed/spellings.js';
import { EXCEPT } from '../../../kit/typed/words.js';
import { listOf, quote } from '../../../lib/text.js';
import {
  type Clause,
  type Complaint,
  chooseComplaint,
  emptyClause,
  hasDetails,
  isAddressed,
  isComplete,
  isEmpty,
  isOnlyAddressed,
  likelyNext,
  wantsHex,
} from './clause.js';
import { commandOf } from './commands.js';
import { type Feature, readFeature } from './features.js';
import { explainTitles, type Part, readNextUnit } from './parts.js';
import {
  AFTER_VERB,
  EVERY_WORDS,
  FACING_WORDS,
  GOAL_WORDS,
  isEnemyName,
  LONGEST_PHRASE,
  type Meaning,
  PASS_WORDS,
  READY_WORDS,
  readEnemy,
  readNamedPart,
  readPhrase,
  SMALL_WORDS,
  TARGET_WORDS,
  type Verb,
  type Vocabulary,
} from './vocabulary.js';

/** How many words were read, with a complaint if they were not understood. */
interface Taken {
  readonly length: number;
  readonly complaint?: Complaint;
}

const EXCEPTION = new RegExp(`^(?:${EXCEPT})\\b`);
const PASS = /^pass(?: turns)? (?:until|till) contact\b/;
const COMPASS_WORDS = ['east', 'west', 'e', 'w'];

/** Reads one line. A slash option turns line breaks into spaces, so a new name or verb also begins a new order. */
export class LineReader {
  readonly #clauses: Clause[] = [];
  #spellings: ReadonlyMap<string, string> | undefined;
  #clause = emptyClause(false);
  /** The latest run of unknown words, which are quoted together. */
  #unknown: string[] = [];
  /** The clause ended with its exceptions, as in `all hold except Anderson`. */
  #endsInExceptions = false;
  #isListingExceptions = false;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly line: string,
  ) {}

  read(mostClauses = Infinity): Clause[] {
    const words = wordsOf(this.line);
    for (let at = 0; at < words.length && this.#clauses.length < mostClauses; ) {
      const rest = words.slice(at, at + LONGEST_PHRASE);
      const taken = this.#take(rest);
      if (taken.complaint) this.#takeUnknown(rest.slice(0, taken.length), taken.complaint);
      else if (!SMALL_WORDS.includes(rest[0] ?? '')) this.#unknown = [];
      at += taken.length;
    }
    this.#close();
    return this.#clauses;
  }

  #close(): void {
    const clause = this.#clause;
    if (!isEmpty(clause) || clause.fault) this.#clauses.push(clause);
    this.#clause = emptyClause(clause.isInDoubt || this.#unknown.length > 0);
    this.#endsInExceptions = false;
    this.#isListingExceptions = false;
  }

  #fail(explain: () => string): void {
    this.#clause.fault ??= explain;
  }

  #quoteAsTyped(words: readonly string[]): string {
    this.#spellings ??= findSpellings(this.line.toLowerCase(), wordsOf);
    const typed = words.map((word) => this.#spellings?.get(word) ?? word);
    return quote(typed.filter((word, at) => word !== typed[at - 1]).join(' '));
  }

  #takeUnknown(words: readonly string[], complaint: Complaint): void {
    const clause = this.#clause;
    if (isEmpty(clause)) clause.isInDoubt = true;
    // In `Cleburne hold ready to fire`, the word was part of the order.
    const before = this.#clauses.at(-1);
    if (clause.isReady && before) before.isInDoubt = true;
    const unknown = this.#unknown;
    // The complaint is worded later, so it also quotes the unknown words that are still to come.
    if (unknown.length === 0) this.#fail(() => complaint(this.#quoteAsTyped(unknown)));
    unknown.push(...words);
  }

  /** Returns the clause that a name belongs to, which may be a new one. */
  #clauseForName(): Clause {
    if (isComplete(this.#clause)) this.#close();
    return this.#clause;
  }

  /** Returns the clause that a hex, a facing or a target belongs to, which may be a new one. */
  #clauseForDetail(): Clause {
    if (this.#endsInExceptions) this.#close();
    this.#isListingExceptions = false;
    return this.#clause;
  }

  #takeName(name: string): void {
    if (this.#isListingExceptions) this.#clause.excepted?.push(name);
    else this.#clauseForName().names.push(name);
  }

  #takeVerb(verb: Verb): void {
    if (this.#clause.verb) this.#close();
    const clause = this.#clauseForDetail();
    [clause.verb, clause.isVerbFirst, clause.hasGoal] = [verb, !isAddressed(clause), false];
  }

  #takeHex(hex: Hex): void {
    const clause = this.#clauseForDetail();
    const part = clause.awaits === 'target' ? 'target' : 'hex';
    const hint = part === 'hex' ? ` Write "target ${hex}" to fire at it.` : '';
    const earlier = clause[part];
    if (earlier && earlier !== hex)
      this.#fail(() => `${earlier} and ${hex} are two hexes for one order.${hint}`);
    [clause[part], clause.awaits] = [hex, null];
  }

  #takeFacing(facing: Corner, word: string): void {
    const clause = this.#clauseForDetail();
    if (clause.awaits !== 'facing' && wantsHex(clause))
      this.#fail(
        () => `${quote(word)} is no hex to go to or fire at. To turn that way, write "face ${facing}".`,
      );
    const earlier = clause.facing;
    if (earlier && earlier !== facing)
      this.#fail(() => `${earlier} and ${facing} are two facings for one order.`);
    [clause.facing, clause.awaits] = [facing, null];
  }

  #takeReady(typed: string): void {
    const clause = this.#clause;
    if (clause.verb === 'cancel' && !isAddressed(clause))
      this.#fail(
        () => `${quote(this.line)} is unclear. To take back every draft and play, write "cancel; ready".`,
      );
    this.#close();
    this.#clause.isReady = true;
    if (typed.startsWith('not '))
      this.#fail(() => `${quote(typed)} need not be said, since no turn is played without Ready.`);
  }

  #takePass(words: readonly string[]): Taken {
    const [phrase] = PASS.exec(words.join(' ')) ?? [];
    this.#takeReady('pass');
    this.#clause.isPass = true;
    if (!phrase)
      this.#fail(() => `Write "ready" to play one turn, or "${PASS_WORDS}" to let quiet turns pass.`);
    return { length: phrase?.split(' ').length ?? 1 };
  }

  #take(words: readonly string[]): Taken {
    const [word = '', next = ''] = words;
    if (word === 'pass') return this.#takePass(words);
    const pair = `${word} ${next}`;
    const ready = [pair, word].find((each) => READY_WORDS.includes(each.replace(/^not /, '')));
    if (ready) {
      this.#takeReady(ready);
      return { length: ready.split(' ').length };
    }
    if (this.#clause.isReady) return this.#reject(word);
    const [exception] = EXCEPTION.exec(pair) ?? [];
    if (exception && this.#isForSeveral()) {
      this.#clause.excepted ??= [];
      [this.#isListingExceptions, this.#endsInExceptions] = [true, isComplete(this.#clause)];
      return { length: exception.split(' ').length };
    }
    return this.#takeWord(word) ? { length: 1 } : this.#takePhrase(words);
  }

  #isForSeveral(): boolean {
    const { isForAll, names } = this.#clause;
    return isForAll || names.some((name) => commandOf(this.vocabulary.forces, name)?.kind === 'higher');
  }

  #reject(word: string): Taken {
    return { length: 1, complaint: chooseComplaint(this.vocabulary, this.#clause, word) };
  }

  /** Whether it is a word of the grammar, in a place where that word can stand. */
  #takeWord(word: string): boolean {
    const clause = this.#clause;
    const { facing, hex, unitVerb } = this.vocabulary.readWord(word);
    const followsVerb = clause.verb !== null && !hasDetails(clause);
    if (SMALL_WORDS.includes(word) || (word === 'with' && !isComplete(clause))) return true;
    if (clause.verb && followsVerb && AFTER_VERB[clause.verb]?.includes(word)) return true;
    if (GOAL_WORDS.includes(word)) clause.hasGoal = true;
    else if (facing && (isAddressed(clause) || clause.awaits)) this.#takeFacing(facing, word);
    else if (clause.awaits === 'facing') return false;
    else if (FACING_WORDS.includes(word)) this.#await('facing');
    else if (TARGET_WORDS.includes(word)) this.#await('target');
    else if (EVERY_WORDS.includes(word)) this.#clauseForName().isForAll = true;
    else if (word === 'back' && clause.verb === 'march' && followsVerb) clause.verb = 'retire';
    else if (unitVerb === 'rejoin') this.#takeVerb(unitVerb);
    else if (unitVerb) this.#clauseForName().isDetach = true;
    else if (hex !== null) this.#takeHex(hex);
    else return false;
    return true;
  }

  #await(part: 'facing' | 'target'): void {
    const clause = this.#clauseForDetail();
    if (clause.awaits === 'target' && part === 'facing') this.#fail(() => 'which hex is the target?');
    clause.awaits = part;
  }

  #takePhrase(words: readonly string[]): Taken {
    const [word = ''] = words;
    const clause = this.#clause;
    // `Jackson guns` is a battery and `east` a direction, however much they look like the name of a place.
    if (clause.awaits === 'facing' || COMPASS_WORDS.includes(word)) return this.#reject(word);
    const likely = likelyNext(clause);
    const { matches, length } = readPhrase(this.vocabulary, words, likely);
    const [match, ...others] = matches;
    const feature = this.#readFeature(words);
    if (feature && feature.words.length >= length) return this.#takeFeature(feature);
    const isEnemy = length === 1 && wantsHex(clause) && isEnemyName(this.vocabulary, word);
    const enemy = isEnemy && this.#takeEnemy(words);
    if (enemy) return enemy;
    const mayBeName = likely[0] === 'command' || !match || match.value.is === 'command';
    const part = this.#readNextUnit(words) ?? (mayBeName ? readNamedPart(this.vocabulary, words) : null);
    if (part && !part.fault) return this.#takePart(part);
    const titled = this.#takeTitle(words, match ? length : 0);
    if (titled) return titled;
    if (part) return this.#takePart(part);
    if (word === 'guns' && isOnlyAddressed(clause)) return this.#reject(word);
    if (match && words.length === length && this.#isRejoining(match.value.value)) return { length };
    if (others.length > 0) {
      const choices = matches.map(({ names }) => names[0] ?? '');
      return { length, complaint: (quoted) => `${quoted} could be ${listOf(choices, 'or')}.` };
    }
    if (match) {
      this.#takeMeaning(match.value);
      return { length };
    }
    return this.#takeEnemy(words) ?? this.#reject(word);
  }

  /** Leaves words that give more of a unit's title, as `Smith battery` may. */
  #takeEnemy(words: readonly string[]): Taken | null {
    const enemy = wantsHex(this.#clause) ? readEnemy(this.vocabulary, words) : null;
    if (!enemy || this.vocabulary.matchTitle(words, false).length > enemy.length) return null;
    this.#takeHex(enemy.hex);
    return enemy;
  }

  /** To a gunboat, `Dill Branch` is the place at its mouth. */
  #readFeature(words: readonly string[]): Feature | undefined {
    const { forces } = this.vocabulary;
    const feature = wantsHex(this.#clause) ? readFeature(forces.setting.field, words) : undefined;
    const isBoat = (name: string): boolean => commandOf(forces, name)?.kind === 'gunboat';
    return feature?.isGoal && this.#clause.names.some(isBoat) ? undefined : feature;
  }

  #takeFeature({ name, words, middle, course, isGoal }: Feature): Taken {
    this.#takeHex(middle);
    if (!isGoal) this.#fail(() => `${name} ${course}. Which hex of it?`);
    return { length: words.length };
  }

  #readNextUnit(words: readonly string[]): Part | null {
    const clause = this.#clause;
    const isListing = !isComplete(clause) && !clause.hasGoal && !this.#isListingExceptions;
    return isListing ? readNextUnit(this.vocabulary.forces, clause.names.at(-1), words) : null;
  }

  /** A title must take more words than the `least` that some other name would. */
  #takeTitle(words: readonly string[], least: number): Taken | null {
    const enemy = wantsHex(this.#clause) && this.vocabulary.matchTitle(words, false);
    const { units, length } = enemy && enemy.length > 0 ? enemy : this.vocabulary.matchTitle(words, true);
    const [unit, other] = units;
    if (!unit || length <= least) return null;
    if (unit.own) this.#takePart({ names: [unit.own.name], length });
    else this.#takeHex(unit.hex);
    if (other) this.#fail(() => explainTitles(units));
    return { length };
  }

  #takePart({ names, length, fault }: Part): Taken {
    const isOneHex = this.#isGoal();
    for (const value of isOneHex ? names.slice(0, 1) : names) this.#takeMeaning({ is: 'command', value });
    if (fault) this.#fail(() => fault);
    return { length };
  }

  /** At the end of a line, the brigade in `Cleburne guns rejoin Cleburne` begins no order of its own. */
  #isRejoining(brigade: string): boolean {
    const { verb, names } = this.#clause;
    return (
      verb === 'rejoin' && isComplete(this.#clause) && names.every((name) => name.startsWith(`${brigade} `))
    );
  }

  /** `Bragg to Cleburne` is one order, and not the start of Cleburne's. */
  #isGoal(): boolean {
    const clause = this.#clause;
    return isAddressed(clause) && clause.hasGoal && wantsHex(clause);
  }

  #takeMeaning(meaning: Meaning): void {
    const friend = this.#isGoal() ? commandOf(this.vocabulary.forces, meaning.value) : undefined;
    if (meaning.is === 'verb') this.#takeVerb(meaning.value);
    else if (meaning.is === 'hex' || friend) this.#takeHex(friend?.hex ?? meaning.value);
    else this.#takeName(meaning.value);
  }
}
