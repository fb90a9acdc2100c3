import { parse, printParseErrorCode, visit } from 'jsonc-parser';
import { quote } from '../lib/text.js';
import { readTextFile } from './text-file.js';
import { UsageError } from './usage-error.js';

/** Far more than any record has, and far less than would overflow the stack of whatever reads it. */
const DEEPEST = 50;
/** A record that is copied from a chat may come with a code fence round it. */
const CODE_FENCE = /^\s*(?:`+|~{3,}) *\w*|(?:`{1,9}|~{3,9})\s*$/g;
/** Text that is copied from a web page may be indented with no-break spaces. */
const ODD_SPACE = /[^\S \t\r\n]/g;
const LENIENT = { allowTrailingComma: true };

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'text must be in straight double quotes, and a comment must begin with //',
  PropertyNameExpected: 'a key in double quotes is missing',
  ValueExpected: 'a value is missing',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing',
  CloseBraceExpected: 'a } is missing',
  CloseBracketExpected: 'a ] is missing',
  EndOfFileExpected: 'there is more after the end of the record',
  UnexpectedEndOfComment: 'a comment is never closed',
  UnexpectedEndOfString: 'a closing quotation mark is missing',
};

/** Comments, trailing commas and a code fence round the whole are passed over. */
export function readJsonFile(path: string): unknown {
  const text = readTextFile(path)
    .replace(ODD_SPACE, ' ')
    .replace(CODE_FENCE, (fence) => fence.replace(/\S/g, ' '));
  if (text.trim() === '') throw new UsageError(`${path} is empty.`);
  let depth = 0;
  const enter = (_offset: number, _length: number, line: number): void => {
    if (++depth > DEEPEST)
      throw new UsageError(`${path} has a value nested more than ${DEEPEST} deep, at line ${line + 1}.`);
  };
  const leave = (): void => void depth--;
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onError(code, offset, length, line) {
        const cause = CAUSES[printParseErrorCode(code)] ?? 'a number or a character is wrongly written';
        const place = length > 0 ? quote(text.slice(offset, offset + length)) : 'the end of the file';
        throw new UsageError(`${path} is not valid JSON at line ${line + 1}, at ${place}: ${cause}.`);
      },
    },
    LENIENT,
  );
  return parse(text, [], LENIENT);
}
