import { plainLetters } from '../../../kit/typed/letters.js';
import { quote } from '../../quote.js';
import { type Refusal, refuse } from '../../rules.js';

/** Lower case, with plain punctuation and single spaces. Each line break becomes a semicolon. */
export function tidy(typed: string): string {
  return plainLetters(typed)
    .replace(/['’‘ʼ`"“”*_#()[\]]/gu, '')
    .replace(/[\p{Pd}−]|\.{2,}/gu, '-')
    .replace(/[-=]*[>→➡⇒]/g, ' to ')
    .replace(/\p{Extended_Pictographic}|\p{Emoji_Modifier}|\b(?:please|pls|thanks)\b/gu, ' ')
    .replace(/、|(?<=\d)\.(?=\d)/g, ',')
    .replace(/[\r\n.。!]+/g, ';')
    .replace(/[\s:]+/g, ' ')
    .trim();
}

/** Reads tidied text from left to right. */
export class Scanner {
  #rest: string;

  constructor(typed: string) {
    this.#rest = tidy(typed);
  }

  get rest(): string {
    return this.#rest;
  }

  get isDone(): boolean {
    return this.#rest === '';
  }

  /** `pattern` must begin with `^`. */
  sees(pattern: RegExp): boolean {
    return pattern.test(this.#rest);
  }

  /** Passes over what `pattern`, which must begin with `^`, matches. */
  take(pattern: RegExp): RegExpExecArray | null {
    const match = pattern.exec(this.#rest);
    if (match) this.#rest = this.#rest.slice(match[0].length).trimStart();
    return match;
  }

  /** Says what should have come next. */
  expected(what: string): Refusal {
    const [clause = ''] = this.#rest.split(';');
    return refuse(clause === '' ? `That needs ${what}.` : `I expected ${what} at ${quote(clause)}.`);
  }
}
