import { describe, expect, it } from 'vitest';
import { navy } from '../../../src/games/navy/index.js';
import { plannedPose } from '../../../src/games/navy/input/planning/forecast.js';
import { frameAction, frameCloseUp, frameShip } from '../../../src/games/navy/picture/frame.js';
import { SIDES } from '../../../src/games/navy/rules/fleets.js';
import { OPENING, rules } from '../../../src/games/navy/rules/match.js';
import { coordsOf, squaresWithin } from '../../../src/games/navy/rules/sea.js';
import { decodePng } from '../../../src/kit/render/encoding/png.js';
import { Commander } from './commander.js';
import { ATLANTICA, FRANKLIN, HANCOCK, VICTORY, WASHINGTON } from './ships.js';
import { give, match, sea, turn } from './support.js';

const FIGHT = sea({ [HANCOCK]: 'M10', [FRANKLIN]: 'O11' });

function leftOut({ row, column, size }, squares: string[]) {
  const isIn = (at: number, first: number) => at >= first && at < first + size;
  return squares.filter(
    (square) => !isIn(coordsOf(square).row, row) || !isIn(coordsOf(square).column, column),
  );
}

describe('pictures', () => {
  it('keep one size through a match, for every viewer, and change with it', () => {
    const states = match('normal', 'easy', 3);
    for (const viewer of [...SIDES, 'public', 'all']) {
      const files = [0, 7, states.length - 1].map(
        (at) => navy.ui.picture(rules.view(states[at], viewer)).png,
      );
      expect(new Set(files.map(decodePng).map(({ width, height }) => `${width} ${height}`)).size).toBe(1);
      expect(new Set(files.map((png) => png.toString('base64'))).size).toBe(3);
    }
  });

  it('say in words what they show', () => {
    const state = give(
      turn(sea({ [HANCOCK]: 'M10', [FRANKLIN]: 'O10' }), '', 'Franklin Move P10,Q10 Fire Hancock'),
      'union',
      'Hancock Sc',
    );
    expect(navy.ui.picture(rules.view(state, 'union')).description).toEqual(
      expect.arrayContaining([
        'U.S.S. Hancock is on M10 heading south, 165/180 (90%), speed 3, range 3, hits for 45.',
        'C.S.S. Franklin was last seen in turn 1 on P10 heading south, 100%.',
        'Orders for U.S.S. Hancock: Sc M10.',
        'Hancock stayed on M10. Hit by Franklin (15). Now 165/180 (90%).',
      ]),
    );
  });

  it('include a legend, beside a guide that fits one message', () => {
    const { text, picture } = navy.ui.guide();
    expect([text.length < 1900, decodePng(picture.png).width]).toEqual([true, 720]);
  });
});

describe('the frame', () => {
  it('is the whole sea while the fleet is spread across it', () => {
    expect(frameAction(rules.view(OPENING, 'union')).size).toBe(25);
  });

  it.each(['union', 'confederate.franklin', 'public', 'all'])('closes on a fight, for %s', (viewer) => {
    const frame = frameAction(rules.view(FIGHT, viewer));
    expect([frame.size <= 15, leftOut(frame, ['M10', 'O11'])]).toEqual([true, []]);
  });

  it('holds a commander’s own fight, or else their ship and their teammates’ fight', () => {
    const twoFights = sea({ [HANCOCK]: 'X2', [WASHINGTON]: 'C22', [VICTORY]: 'E22' });
    const fights = ['X2', 'C22', 'E22'];
    expect(leftOut(frameAction(rules.view(twoFights, 'union.washington')), fights)).toEqual(['X2']);
    expect(leftOut(frameAction(rules.view(twoFights, 'union')), fights)).toEqual([]);
    expect(leftOut(frameCloseUp(rules.view(twoFights, 'union')), fights)).toEqual(['C22', 'E22']);
    expect(leftOut(frameAction(rules.view(FIGHT, 'union.washington')), ['A19', 'M10', 'O11'])).toEqual([]);
  });

  it('holds a picked ship, its path and its range from the end of that path', () => {
    const commander = new Commander(sea({ [ATLANTICA]: 'M13' }));
    commander.tap('Atlantica');
    for (const _ of [1, 2, 3, 4, 5]) {
      commander.tap('➡️');
      const range = squaresWithin(plannedPose(commander.view, ATLANTICA).square, 3);
      expect(leftOut(frameShip(commander.view, ATLANTICA), ['M13', ...range])).toEqual([]);
    }
  });

  it('opens to the whole chart with one tap, and closes again', () => {
    const commander = new Commander(FIGHT);
    const shown = () => commander.panel.picture.png;
    const framed = shown();
    commander.tap('Chart');
    expect(shown().equals(navy.ui.look(commander.view, '0.0.25').picture.png)).toBe(true);
    expect(shown().equals(framed)).toBe(false);
    commander.tap('Zoom');
    expect(shown().equals(framed)).toBe(true);
  });
});

describe('a spectator’s camera', () => {
  const view = rules.view(FIGHT, 'public');

  it.each(['', 'x', '0.0.7', '20.0.8', '-1.0.8', '0.0.8.0'])(
    'starts on the usual picture from %j',
    (camera) => {
      expect(navy.ui.look(view, camera).picture.png.equals(navy.ui.picture(view).png)).toBe(true);
    },
  );

  it('pans as far as the edges, and zooms in on the ships', () => {
    const stuck = { left: null, up: null, down: null, right: null, out: null };
    expect(navy.ui.look(view, '0.0.25').moves).toEqual({ ...stuck, in: '7.3.15' });
    expect(navy.ui.look(view, '0.15.8').moves).toEqual({
      left: '0.11.8',
      up: null,
      down: '4.15.8',
      right: '0.17.8',
      in: null,
      out: '0.10.15',
    });
  });
});
