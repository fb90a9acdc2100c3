import { CORNERS, type Corner } from '../../../kit/hex/directions.js';
import type { Hex } from '../../../kit/hex/hex.js';
import { needsHex } from '../rules/orders.js';
import type { Meaning, Verb, Vocabulary } from './vocabulary.js';

/** One order as it was typed, which may be for several commands and may leave parts out. */
export interface Clause {
  readonly names: string[];
  isForAll: boolean;
  /** The commands named after `except`, or null without that word. */
  excepted: string[] | null;
  verb: Verb | null;
  /** It has the word `detach`, which means Hold unless there is a verb too. */
  isDetach: boolean;
  hex: Hex | null;
  facing: Corner | null;
  target: Hex | null;
  /** The part that must come next, after a word such as `face` or `target`. */
  awaits: 'facing' | 'target' | null;
  /** It began with its verb, as in `send Bragg to G8`. */
  isVerbFirst: boolean;
  /** It has had a word such as `to`, since its verb. */
  hasGoal: boolean;
  /** It is no order, but a word that ends the turn. */
  isReady: boolean;
  /** It ends the turn, and asks for the next ones to pass until contact. */
  isPass: boolean;
  /** Explains why it cannot be read. Most clauses are read only for their shape, so the text is made on demand. */
  fault: (() => string) | null;
  /** An unknown word stands between orders on its line, and could be a condition on this one. */
  isInDoubt: boolean;
}

/** Says what is wrong with some words, given them in quotes. */
export type Complaint = (quoted: string) => string;

export function emptyClause(isInDoubt: boolean): Clause {
  return {
    names: [],
    isForAll: false,
    excepted: null,
    verb: null,
    isDetach: false,
    hex: null,
    facing: null,
    target: null,
    awaits: null,
    isVerbFirst: false,
    hasGoal: false,
    isReady: false,
    isPass: false,
    fault: null,
    isInDoubt,
  };
}

export function isAddressed({ names, isForAll }: Clause): boolean {
  return isForAll || names.length > 0;
}

export function hasDetails({ hex, facing, target, awaits }: Clause): boolean {
  return (hex ?? facing ?? target ?? awaits) !== null;
}

export function isOnlyAddressed(clause: Clause): boolean {
  return isAddressed(clause) && clause.verb === null && !clause.hasGoal && !hasDetails(clause);
}

/** It says who and what, so another name begins another order. */
export function isComplete(clause: Clause): boolean {
  return isAddressed(clause) && (hasDetails(clause) || (clause.verb !== null && !clause.isVerbFirst));
}

export function isEmpty(clause: Clause): boolean {
  return !isAddressed(clause) && !clause.verb && !clause.isDetach && !hasDetails(clause) && !clause.isReady;
}

export function chooseComplaint({ commandList }: Vocabulary, clause: Clause, word: string): Complaint {
  if (clause.isReady)
    return (quoted) => `${quoted} cannot follow "ready", which stands last and takes no condition.`;
  if (clause.awaits === 'facing')
    return (quoted) => `${quoted} is not a facing. Units face a corner of their hex: ${CORNERS.join(', ')}.`;
  if (!isAddressed(clause) || clause.excepted?.length === 0)
    return (quoted) => `${quoted} is not one of your commands. Try ${commandList}.`;
  if (!isOnlyAddressed(clause))
    return (quoted) => `${quoted} is not a hex, a place, a facing or the name of anyone on your map.`;
  return /^(\d+|guns)$/.test(word)
    ? (quoted) => `${quoted} must come straight after the name of its brigade.`
    : (quoted) => `${quoted} is not an order. Try hold, march, advance, assault, retire or rest.`;
}

export function wantsHex({ hex, verb, awaits, hasGoal }: Clause): boolean {
  const goesSomewhere = verb === null ? hasGoal : verb !== 'cancel' && needsHex(verb);
  return awaits === 'target' || (hex === null && goesSomewhere);
}

export function likelyNext(clause: Clause): Meaning['is'][] {
  if (!isAddressed(clause) || clause.excepted?.length === 0) return ['command', 'verb', 'hex'];
  if (wantsHex(clause)) return ['hex', 'command', 'verb'];
  return clause.verb === null ? ['verb', 'command', 'hex'] : ['command', 'verb', 'hex'];
}
