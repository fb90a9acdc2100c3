import { describe, expect, it } from 'vitest';
import { navy } from '../../../src/games/navy/index.js';
import { rules } from '../../../src/games/navy/rules/match.js';
import { heightOfText } from '../../../src/kit/ui/phone.js';
import { must, seededRandom } from '../../support/games.js';
import { buttonsOf, expectToFit, newcomer, spareHeightOf } from '../../support/panels.js';
import { Commander } from './commander.js';
import { ATLANTICA, FRANKLIN, HANCOCK, PHILADELPHIA, WASHINGTON } from './ships.js';
import { give, late, match, melee, sea, turn } from './support.js';

const ROLES = [
  'union',
  'confederate',
  'union.atlantica',
  'union.hancock.washington',
  'confederate.patrickhenry',
];
const REFUSAL_HEIGHT = 40;

/** Every screen of a turn, with no orders and then with random ones. */
function screensOf(state, role: string) {
  const commander = Object.assign(new Commander(state, role), {
    player: newcomer({ confirmsAttacks: () => true }),
  });
  const after = (...inputs: string[]) =>
    inputs.map((input) => {
      commander.send(input);
      return commander.panel;
    });
  const picks = buttonsOf(commander.panel).flatMap(({ input }) => (input.startsWith('pick') ? [input] : []));
  const blank = after('fleet', 'report 0', 'report 1', ...picks);
  if (state.result || commander.view.commands.length === 0) return [...blank, ...after('list 0')];
  commander.state = must(
    rules.apply(state, role, { orders: navy.computer.atRandom(commander.view, 1).orders }),
  );
  return [...blank, ...after('fleet', 'list 0', 'list 1', ...picks, 'ready', 'confirm')];
}

describe('every screen', () => {
  it.each(ROLES)('fits a phone through a match as %s, and nearly always with room for a refusal', (role) => {
    const screens = match('normal', 'normal', 4).flatMap((state) => screensOf(state, role));
    screens.forEach(expectToFit);
    const roomy = screens.filter((screen) => spareHeightOf(screen) >= REFUSAL_HEIGHT);
    expect(roomy.length / screens.length).toBeGreaterThan(0.9);
  });

  it('fits in a crowded last turn, and its warnings leave room for a refusal', () => {
    for (let seed = 0; seed < 10; seed++) {
      const [, state] = match('random', 'random', seed, late(melee(seededRandom(seed), 4), 2, 900, 1200));
      for (const screen of screensOf(state, ROLES[seed % ROLES.length])) {
        expectToFit(screen);
        expect(spareHeightOf({ ...screen, lines: [] })).toBeGreaterThanOrEqual(REFUSAL_HEIGHT);
      }
    }
  });

  it('keeps a sunk ship’s button, so that the others stay where they are', () => {
    const labels = (state) => buttonsOf(new Commander(state).panel).map(({ label }) => label);
    expect(labels(sea({ [HANCOCK]: 'sunk' }))).toEqual(labels(sea({})));
  });

  it('opens on the chart from a stored state that had the report beside it', () => {
    const uiState = navy.ui.parseUiState({ turn: 0, picked: null, page: 0, undo: [], goals: {} });
    expect(navy.ui.panel(rules.view(sea({}), 'union'), uiState).picture).not.toBeNull();
  });
});

describe('the text', () => {
  const states = match('normal', 'normal', 4);
  const LINE = heightOfText('One line');

  it.each(['public', 'all', 'union'])('under the chart of %s is short', (viewer) => {
    const summaries = states
      .slice(0, -1)
      .map((state) => navy.ui.summary(rules.view(state, viewer)).join('\n'));
    expect(summaries.filter((text) => heightOfText(text) > 4 * LINE)).toEqual([]);
    expect(summaries.join()).toMatch(/sank\..*Ships lost: Union \d, Confederate \d/s);
  });

  it('of any tip but the first takes one line', () => {
    const tips = [...states, late(sea({}), 3, 0, 0)].flatMap((state) =>
      navy.ui.coach(rules.view(state, 'union')),
    );
    expect(tips.filter(({ topic, line }) => topic !== 'start' && heightOfText(`💡 ${line}`) > LINE)).toEqual(
      [],
    );
  });

  it('of a report says so when a ship came back to its square', () => {
    const [report] = navy.ui.pages(rules.view(turn(sea({}), 'Hancock move B8,A8'), 'union'));
    expect(report!.lines).toContain('**Hancock** sailed out and back to A8.');
  });
});

describe('a warning', () => {
  const warningsOf = (state, role?: string) => new Commander(state, role).panel.warnings;

  it('names the ships that have no orders, once any has some, on a ship’s screen too', () => {
    const commander = new Commander();
    expect(commander.panel.warnings).toEqual([]);
    commander.send('orders', 'All except Hancock sc');
    expect(commander.panel.warnings).toEqual(['⚠️ No orders: Hancock.']);
    commander.tap('Atlantica');
    expect(commander.panel.warnings).toEqual(['⚠️ No orders: Hancock.']);
  });

  it('tells of a teammate whom the commander’s ship would block', () => {
    const state = give(sea({ [ATLANTICA]: 'A7' }), 'union.atlantica', 'Move A8');
    expect(warningsOf(state, 'union.hancock')).toEqual(['⚠️ Blocked by a friend: Atlantica.']);
  });

  it('tells of a shot in the wrong arc, and turns that ship’s button red', () => {
    const state = give(sea({ [HANCOCK]: 'M10', [FRANKLIN]: 'O10' }), 'union', 'Hancock afire Franklin');
    const { panel } = new Commander(state, 'union.hancock');
    expect([panel.warnings, buttonsOf(panel)[0].tone]).toEqual([['⚠️ Wrong arc: Hancock.'], 'danger']);
  });

  it('comes before a loss on damage, and only to the side that is behind', () => {
    const state = late(sea({ [HANCOCK]: 'J10', [FRANKLIN]: 'P16' }), 3, 120, 185);
    expect(warningsOf(state)).toEqual(['⚠️ 3 turns left: losing on damage, 120 to 185.']);
    expect([warningsOf(state, 'confederate'), warningsOf(late(state, 9, 120, 185))]).toEqual([[], []]);
  });

  it('comes before the last armed ships can sink', () => {
    const two = { [ATLANTICA]: 'sunk', [PHILADELPHIA]: 'sunk', [WASHINGTON]: 'A19 south 30' };
    expect(warningsOf(sea(two))).toEqual([]);
    expect(warningsOf(sea({ ...two, [HANCOCK]: 'A8 south 100' })).join()).toContain('could sink');
    expect(warningsOf(sea({ ...two, [WASHINGTON]: 'sunk' })).join()).toContain('last armed ship');
  });
});

describe('a finished match', () => {
  const final = turn(late(sea({ [HANCOCK]: 'M10', [FRANKLIN]: 'O10' }), 1, 0, 20), 'Hancock fire Franklin');

  it('gives the figures that decided it', () => {
    expect(new Commander(final).text).toMatch(/Turn 40:.*dealt \*\*50.*\nDamage in all: 50 dealt, 20 taken/);
    expect(navy.ui.summary(rules.view(final, 'all'))).toContain('Damage dealt: Union 50, Confederate 20.');
  });

  it('keeps the deciding turn’s report and the fleets, each as its viewer knows them', () => {
    const pagesOf = (viewer) => navy.ui.pages(rules.view(final, viewer)).map(({ lines }) => lines.join('\n'));
    expect(pagesOf('all')).toEqual([
      expect.stringMatching(/Report on turn 40.*Hit Franklin for \*\*50/s),
      expect.stringMatching(/Franklin\*\* on O10.*\n-# 90\/140/),
    ]);
    expect(pagesOf('union')[1]).toMatch(/Franklin\*\* on O10 heading north, 65%.*Victory\*\* not yet seen/s);
    expect(pagesOf('public').join()).not.toMatch(/Hit|Y25|\/140/);
  });
});
