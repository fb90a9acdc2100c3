import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { assault } from '../../../src/games/assault/index.js';
import type { Viewer } from '../../../src/games/assault/rules/view.js';
import { must } from '../../support/games.js';
import { refusalOf } from './staging.js';

interface Case {
  name: string;
  record: { moves: string[] };
  views?: Record<Viewer, { pieces: unknown }>;
  illegalMoveIndex?: number;
}

const cases: Case[] = JSON.parse(
  readFileSync(new URL('../../fixtures/assault-cases.json', import.meta.url), 'utf8'),
);
const KEYS = ['viewer', 'ply', 'toMove', 'result', 'pieces', 'lost', 'last'];

it.each(cases.filter(({ views }) => views))('$name', ({ record, views }) => {
  const { final } = must(assault.replay(record));
  for (const viewer of ['south', 'north', 'public', 'all'] as const) {
    const specified = Object.fromEntries(
      Object.entries(assault.rules.view(final, viewer)).filter(([key]) => KEYS.includes(key)),
    );
    expect(specified).toStrictEqual(views![viewer]);
    // The cases list their hexes in board order.
    expect(JSON.stringify(specified.pieces)).toBe(JSON.stringify(views![viewer].pieces));
  }
});

it.each(cases.filter(({ views }) => !views))('$name', ({ record, illegalMoveIndex }) => {
  const index = illegalMoveIndex!;
  expect(refusalOf(assault.replay(record)).message).toContain(
    `Move ${index + 1}, \`${record.moves[index]}\``,
  );
});
