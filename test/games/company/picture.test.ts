import { describe, expect, it } from 'vitest';
import {
  drawBoard as drawFramed,
  drawLegend,
  frameBoard,
  look,
} from '../../../src/games/company/picture/index.js';
import { rules } from '../../../src/games/company/scenarios/index.js';
import { CLOSE_HEX } from '../../../src/kit/hex/picture/layout.js';
import { inHighContrast } from '../../../src/kit/render/contrast.js';
import { differAt, lightnessAt, sizeOf, textOf } from '../../kit/hex/pictures.js';
import { RandomMatch, SCENARIOS } from './random-play.js';

const drawBoard = (view, focus = {}) => drawFramed(view, { isZoomed: false, ...focus });
const match = new RandomMatch('relay-hill', 1);
const setup = rules.view(match.state, 'attacker');
match.commit();
const opening = rules.view(match.state, 'attacker');
const { field } = opening;
const [force] = opening.forces;
const [platoon] = force.platoons;
const [HERE, THERE] = ['C6', 'I7'];
const SECTION = { ...platoon.sections[1], hex: HERE, course: null, trail: [] };

function viewOf({ section = {}, platoon: orders = {}, force: support = {}, ...changes } = {}) {
  const platoons = [{ ...platoon, mission: null, sections: [{ ...SECTION, ...section }], ...orders }];
  return {
    ...opening,
    forces: [{ ...force, platoons, ...support }],
    contacts: [],
    report: [],
    sight: [],
    ...changes,
  };
}

const mission = { verb: 'seize', hex: THERE };
const contact = { hex: THERE, kind: 'infantry', stands: 2, isStale: false, seenBy: [] };
const news = (event) => ({ report: [{ side: 'defender', hex: THERE, ...event }] });
const called = (kind) => ({
  force: { support: { ...force.support, calls: { ...force.support.calls, [kind]: THERE } } },
});

describe('the board shows, and says', () => {
  it.each([
    ['C6, 1 stand', HERE, { section: { stands: SECTION.stands.slice(1) } }],
    ['stand, support', HERE, { section: { stands: [{ weapon: 'support', ammunition: 'full' }] } }],
    ['C6, tank', HERE, { section: { kind: 'tank', stands: [{ weapon: 'gun', ammunition: 'full' }] } }],
    [
      'rifle ammo low',
      HERE,
      { section: { stands: [SECTION.stands[0], { weapon: 'rifle', ammunition: 'low' }] } },
    ],
    ['officer', HERE, { section: { hasOfficer: true } }],
    ['dug in', HERE, { section: { isDugIn: true } }],
    ['shaken', HERE, { section: { isShaken: true } }],
    ['broken', HERE, { platoon: { status: 'broken' } }],
    ['bound for E6 by D6', 'E6', { section: { course: { goal: 'E6', route: ['D6', 'E6'], reach: 1 } } }],
    ['Seize I7', THERE, { platoon: { mission } }],
    ['next Seize I7', THERE, { platoon: { transit: { mission, arrives: 2 } } }],
    ['asks Seize I7', THERE, { platoon: { request: { mission, status: 'pending' } } }],
    ['via I7', THERE, { platoon: { tactics: { ...platoon.tactics, waypoint: THERE } } }],
    ['target I7', THERE, { platoon: { tactics: { ...platoon.tactics, target: THERE } } }],
    [
      '2A at I7',
      THERE,
      { force: { friends: [{ id: '2a', platoon: '2', kind: 'infantry', hex: THERE, stands: 2 }] } },
    ],
    ['Enemy: I7 2 stands', THERE, { contacts: [contact] }],
    ['Scan on I7', THERE, called('scan')],
    ['Air strike on I7', THERE, called('air')],
    ['lands on I7', THERE, { force: { incoming: THERE } }],
    ['fire from E7 at I7', 'G7', news({ type: 'fire', from: 'E7' })],
    ['assault at I7', THERE, news({ type: 'assault', from: [] })],
    ['bombardment at I7', THERE, news({ type: 'bombardment' })],
    ['I7, shot down', THERE, news({ type: 'air', outcome: 'shot down' })],
    ['landing at I7', THERE, news({ type: 'landing' })],
    ['2 stands lost at I7', THERE, news({ type: 'loss', stands: 2 })],
    ['In sight: I7', THERE, { sight: [THERE] }],
  ])('%s', async (words, hex, changes) => {
    const layer = changes.report ? 'fire' : 'orders';
    const [plain, picture] = [viewOf(), viewOf(changes)].map((view) => drawBoard(view, { layer }));
    expect([textOf(plain).includes(words), textOf(picture).includes(words)]).toEqual([false, true]);
    expect(await differAt(field, hex, plain, picture)).toBe(true);
  });

  it('that a contact is a turn old', async () => {
    const [fresh, stale] = [false, true].map((isStale) =>
      drawBoard(viewOf({ contacts: [{ ...contact, isStale }] })),
    );
    expect(textOf(stale)).toContain('Enemy a turn ago: I7');
    expect(await differAt(field, THERE, fresh, stale)).toBe(true);
  });

  it('how far the leeway of a mission runs', async () => {
    const [near, far] = ['Recruit', 'Veteran'].map((grade) =>
      drawBoard(viewOf({ platoon: { mission, plan: { ...platoon.plan, grade } } }), { layer: 'orders' }),
    );
    expect(textOf(far)).toContain('leeway 3');
    expect(await differAt(field, 'F7', near, far)).toBe(true);
  });

  it('where troops may be placed', async () => {
    const { scenario } = setup;
    const wider = {
      ...scenario,
      forces: { ...scenario.forces, attacker: { ...scenario.forces.attacker, zone: [THERE] } },
    };
    const picture = drawBoard({ ...setup, scenario: wider });
    expect(textOf(picture)).toContain('The attacker sets up in: I7.');
    expect(await differAt(field, THERE, drawBoard(setup), picture)).toBe(true);
  });
});

it('draws the fire and the orders only on their own layers, and describes them on all', async () => {
  const view = viewOf({
    platoon: { mission: { verb: 'seize', hex: 'I2' } },
    ...news({ type: 'fire', from: 'E7', hits: 1 }),
  });
  const quiet = drawBoard(viewOf());
  for (const [layer, shown] of [
    ['position', [false, false]],
    ['fire', [true, false]],
    ['orders', [false, true]],
  ]) {
    const picture = drawBoard(view, { layer });
    expect([
      await differAt(field, 'G7', quiet, picture),
      await differAt(field, 'I2', quiet, picture),
    ]).toEqual(shown);
    expect(textOf(picture)).toMatch(/Seize I2.*fire from E7 at I7/);
  }
});

it('frames the fight, and gives that picture to a camera that has not moved', () => {
  const view = viewOf({ contacts: [{ ...contact, hex: 'D5' }] });
  expect(frameBoard(view).width).toBeGreaterThan(frameBoard(view, { isZoomed: false }).width);
  expect(look(view, '').picture.png.equals(drawFramed(view).png)).toBe(true);
  expect(look(view, look(view, '').moves.right).picture.png.equals(drawFramed(view).png)).toBe(false);
});

it('shows a crowded fight close up, and points to an enemy beyond it', () => {
  const near = ['B5', 'C5', 'D6', 'B7', 'C7'].map((hex) => ({ ...contact, hex }));
  const [crowded, withDistant] = [near, [...near, { ...contact, hex: 'K11' }]].map((contacts) =>
    viewOf({ contacts }),
  );
  expect(frameBoard(crowded).width).toBe(CLOSE_HEX);
  expect(frameBoard(withDistant)).toEqual(frameBoard(crowded));
  expect(drawFramed(withDistant).png.equals(drawFramed(crowded).png)).toBe(false);
});

it('tells the sides apart by lightness, in either palette', async () => {
  const picture = drawBoard(viewOf({ contacts: [{ ...contact, stands: 1 }] }));
  for (const each of [picture, inHighContrast(picture)]) {
    expect((await lightnessAt(field, THERE, each)) - (await lightnessAt(field, HERE, each))).toBeGreaterThan(
      30,
    );
  }
});

it.each(SCENARIOS)('keeps one size and a short, whole text board through %s', (scenario) => {
  const played = new RandomMatch(scenario, 3);
  const states = [played.state, ...played.playOut()];
  const sizes = new Set();
  for (const [index, state] of states.entries()) {
    for (const viewer of ['attacker', 'defender', 'attacker.p1', 'public', 'all']) {
      const view = rules.view(state, viewer);
      const picture = drawBoard(view, index % 2 ? { platoon: '1', isZoomed: true } : { isZoomed: null });
      if (index % 5 === 0 || view.result) sizes.add(sizeOf(picture));
      const listed = picture.alt.match(/Enemy( a turn ago)?: [^.]*/g)?.join() ?? '';
      expect(view.contacts.filter(({ hex }) => !listed.includes(hex))).toEqual([]);
      expect(textOf(picture)).not.toMatch(/undefined|null|NaN/);
      expect(textOf(picture).length).toBeLessThan(viewer === 'all' ? 5000 : 3600);
    }
  }
  expect(sizes.size).toBe(1);
});

it('has a legend that names the marks', () => {
  expect(sizeOf(drawLegend())).toMatch(/^720×/);
  for (const mark of ['Dug in', 'Old contact', 'In transit', 'Buildings'])
    expect(textOf(drawLegend())).toContain(mark);
});
