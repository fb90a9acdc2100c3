import { describe, expect, it } from 'vitest';
import type { TurnEvent } from '../../../src/games/company/rules/events.js';
import { playMatch, type Seating, seeds } from './computer/match.js';

const GAMES = 8;
const ITERATIONS = 200;
const SEATING: Seating = [
  ['attacker', 'hard'],
  ['defender', 'hard'],
];
const EVERYWHERE = ['mission', 'assault', 'bombardment', 'scan', 'shaken', 'broken', 'dug in', 'low', 'full'];

function nameOf(event: TurnEvent) {
  if (event.type === 'loss') return `${event.kind} lost`;
  if (event.type === 'air') return event.outcome;
  if (event.type === 'ammunition') return event.state;
  return 'news' in event ? event.news : event.type;
}

describe.each([
  ['relay-hill', []],
  ['the-bridge', ['arrival', 'tank lost', 'struck', 'driven off']],
  ['hot-landing', ['arrival', 'tank lost', 'landing', 'struck', 'driven off']],
])('%s, played by the computer', (scenario, own) => {
  it('is won by both sides, and brings its rules into play', { timeout: 120_000 }, () => {
    const matches = seeds(GAMES).map((seed) => playMatch(scenario, SEATING, seed, ITERATIONS));
    for (const side of ['attacker', 'defender'])
      expect(matches.filter(({ winner }) => winner === side).length).toBeGreaterThan(0);
    const seen = new Set(matches.flatMap(({ events }) => events.map(nameOf)));
    expect([...seen]).toEqual(expect.arrayContaining([...EVERYWHERE, ...own]));
  });
});
