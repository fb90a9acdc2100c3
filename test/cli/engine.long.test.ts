import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { LONGEST_LINE, readLines } from '../../src/cli/selfplay/lines.js';
import { EngineSession } from '../../src/games/assault/computer/session.js';
import { parseMove, parseSetup } from '../../src/games/assault/input/notation.js';
import { battleView, playMove } from '../../src/games/assault/rules/match.js';
import { packagePath } from '../../src/lib/package-root.js';
import { refusalOf } from '../games/assault/staging.js';
import { must, randomMatch } from '../support/games.js';

const battles = randomMatch(5, 'south').slice(0, 41);
const setupLine = (side = 'south') => JSON.stringify({ type: 'setup', side });
const session = () => new EngineSession({ level: 'hard', seed: 1, budget: { iterations: 20 } });

/** Only the keys that the protocol promises. */
function viewLine(at: number, change = {}) {
  const { viewer, ply, toMove, result, pieces, lost, last } = battleView(battles[at]!, 'south');
  return JSON.stringify({
    type: 'view',
    view: { viewer, ply, toMove, result, pieces, lost, last, ...change },
  });
}

function expectLegal(at: number, answer: string | null | undefined) {
  must(playMove(battles[at]!, 'south', must(parseMove(JSON.parse(answer!).move))));
}

describe('a session', () => {
  it('answers a setup line, and then each view in which it is to move', () => {
    const engine = session();
    must(parseSetup(JSON.parse(must(engine.answer(setupLine()))!).setup));
    for (const at of battles.keys()) {
      const answer = must(engine.answer(viewLine(at)));
      if (at % 2 === 0) expectLegal(at, answer);
      else expect(answer).toBeNull();
    }
    expect(must(engine.answer(viewLine(40, { toMove: null })))).toBeNull();
  });

  it('drops the match at a setup line, and places another army', () => {
    const engine = session();
    const first = must(engine.answer(setupLine()));
    must(engine.answer(viewLine(40)));
    expect(must(engine.answer(setupLine()))).not.toBe(first);
    expectLegal(0, must(engine.answer(viewLine(0))));
  });

  it('answers a view that lists only part of the armies', () => {
    const pieces = { south: { C4: 'SC', D5: '3G' }, north: { C6: null, C5: 'TK' } };
    expect(must(session().answer(viewLine(30, { pieces, lost: { south: [], north: [] } })))).toMatch(
      /"(C4|D5)-/,
    );
  });

  it.each([
    ['{oops', 'is not JSON'],
    ['[]', 'The line is wrong'],
    ['{"type":"go"}', '`type` is wrong'],
    [setupLine('west'), '`side` is wrong'],
    [viewLine(0, { ply: -1 }), '`view.ply` is wrong'],
    [viewLine(0, { pieces: { south: { K1: 'SC' }, north: {} } }), 'K1'],
    [viewLine(0, { pieces: { south: { A1: null }, north: {} } }), 'A1 has no type'],
    [viewLine(0, { pieces: { south: { A1: 'SC' }, north: { A1: null } } }), 'both sides stand on A1'],
    [viewLine(0, { pieces: { south: { A1: '5G', A2: '5G' }, north: {} } }), 'too many of 5G'],
    [viewLine(0, { pieces: { south: {}, north: {} } }), 'has no piece'],
    [viewLine(0, { viewer: 'north' }), 'made this engine south'],
  ])('names the fault in bad line %#, and carries on', (line, cause) => {
    const engine = session();
    engine.answer(setupLine());
    expect(refusalOf(engine.answer(line)).message).toContain(cause);
    expectLegal(0, must(engine.answer(viewLine(0))));
  });
});

it('reads lines across chunks, and refuses an oversized one once', async () => {
  const chunks = ['\ufeffa', 'b\r\n\n', 'x'.repeat(LONGEST_LINE + 1), 'x'.repeat(LONGEST_LINE + 1), '\nc'];
  const read = [];
  for await (const { number, text } of readLines(Readable.from(chunks)))
    read.push([number, text.ok && text.value]);
  expect(read).toEqual([
    [1, 'ab'],
    [3, false],
    [4, 'c'],
  ]);
});

describe('assault-bot engine', () => {
  async function run(input: string, ...args: string[]) {
    const child = spawn(process.execPath, [packagePath('dist/src/cli/main.js'), 'engine', ...args]);
    child.stdin.on('error', () => {}).end(input);
    const [out, err, [code]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'exit'),
    ]);
    return { out, err, code };
  }

  it('prints answers alone on standard output, and exits when its input ends', async () => {
    const input = `\ufeff${setupLine()}\r\n\r\nnonsense\r\n${viewLine(0)}\r\n${viewLine(1)}`;
    const { out, err, code } = await run(input, '--level', 'hard', '--think-ms', '5');
    const lines = out.trimEnd().split('\n');
    expect(lines.map((line) => Object.keys(JSON.parse(line)))).toEqual([['setup'], ['move']]);
    expectLegal(0, lines[1]);
    expect([err, code]).toEqual(['Line 3 was skipped. `nonsense` is not JSON.\n', 0]);
  });

  it('refuses an unknown level', async () => {
    expect(await run('', '--level', 'brutal')).toMatchObject({
      code: 1,
      err: expect.stringContaining('easy, normal, hard'),
    });
  });
});
