import { describe, expect, it } from 'vitest';
import { tagOf } from '../../../src/games/shiloh/input/labels.js';
import { SIDE_COLOURS, stampCounter, stampPair } from '../../../src/games/shiloh/picture/counters.js';
import {
  drawBoard as drawFramed,
  drawLegend,
  frameBoard,
  look,
} from '../../../src/games/shiloh/picture/index.js';
import { summariseStack } from '../../../src/games/shiloh/picture/stacks.js';
import { previewMoves } from '../../../src/games/shiloh/rules/view/preview.js';
import { gameData, rules } from '../../../src/games/shiloh/scenarios/index.js';
import { faded } from '../../../src/kit/hex/picture/side-colours.js';
import { inHighContrast } from '../../../src/kit/render/contrast.js';
import { recordArt } from '../../../src/kit/render/encoding/pen-calls.js';
import { ORIGIN } from '../../../src/kit/render/surface.js';
import { differAt, lightnessAt, sizeOf, steadyDice, textOf } from '../../kit/hex/pictures.js';
import { SMALL_SCENARIOS } from './matches.js';

const drawBoard = (view, marks = {}) => drawFramed(view, { isZoomed: false, ...marks });
const opening = rules.view(rules.start(steadyDice, rules.version, { scenario: 'sherman' }), 'confederate');
const { field } = opening.setting;
const model = opening.units.find(({ own }) => own?.kind === 'infantry');
const HERE = 'D9';

function unit(changes = {}) {
  const facts = { hex: HERE, facing: 'N', formation: 'line', strength: 18, ...changes };
  return { ...model, ...facts, own: { ...model.own, ...facts } };
}

const viewOf = (changes = {}) => ({
  ...opening,
  units: [unit()],
  leaders: [],
  contacts: [],
  events: [],
  sight: [],
  ...changes,
});
const party = (hex) => ({ side: 'union', kind: 'infantry', hex, name: null });
const leader = { side: 'confederate', hex: HERE, name: 'Bragg', rank: 'corps', ratings: null, own: null };
const fire = { type: 'fire', turn: -1, firer: party('D7'), target: party(HERE), loss: 2 };
const melee = {
  type: 'melee',
  turn: -1,
  hex: HERE,
  attackers: [party('D8')],
  defenders: [],
  winner: 'union',
  defenderLoss: 0,
};

describe('the board shows, and says', () => {
  const plain = drawBoard(viewOf());

  it.each([
    ['line SE', { facing: 'SE' }],
    ['column N', { formation: 'column' }],
    ['D9 7/', { strength: 7 }],
    ['about 18', { isExact: false }],
    ['fatigue 7', { fatigue: 7 }],
    ['disrupted', { condition: 'disrupted' }],
    ['routed', { condition: 'routed' }],
    ['low ammo', { ammunition: 'low' }],
    ['no ammo', { ammunition: 'out' }],
    ['isolated', { isIsolated: true }],
    ['cavalry, dismounted', { kind: 'cavalry' }],
    ['9 Parrotts, limbered', { kind: 'artillery', weapon: 'P', formation: 'limbered' }],
    ['uncrewed', { kind: 'artillery', weapon: 'P', isUncrewed: true }],
    ['D9 wagon', { kind: 'wagon' }],
  ])('a unit: %s', async (words, changes) => {
    const picture = drawBoard(viewOf({ units: [unit(changes)] }));
    expect([textOf(plain).includes(words), textOf(picture).includes(words)]).toEqual([false, true]);
    expect(await differAt(field, HERE, plain, picture)).toBe(true);
  });

  it.each([
    ['D9 Bragg corps', HERE, { leaders: [leader] }],
    [', fixed', HERE, { commands: opening.commands.map((command) => ({ ...command, isFixed: true })) }],
    ['Enemy in sight: unknown B9', 'B9', { contacts: [{ hex: 'B9', side: 'union' }] }],
    ['B9 Mill, 15, Union', 'B9', { objectives: [{ hex: 'B9', name: 'Mill', points: 15, holder: 'union' }] }],
    ['In sight: B9', 'B9', { sight: ['B9'] }],
    ['Night', 'B9', { isNight: true }],
    ['D7 at D9, 2 lost', 'D8', { events: [fire] }],
    ['melee at D9', HERE, { events: [melee] }],
  ])('%s', async (words, hex, changes) => {
    const picture = drawBoard(viewOf(changes));
    expect([textOf(plain).includes(words), textOf(picture).includes(words)]).toEqual([false, true]);
    expect(await differAt(field, hex, plain, picture)).toBe(true);
  });

  it('no fighting from before the last turn', () => {
    const [old, none] = [[fire], []].map((events) => drawBoard(viewOf({ turn: 2, events })).png);
    expect(old.equals(none)).toBe(true);
  });

  it('where a brigade will try to go', async () => {
    const plans = previewMoves(opening, [
      { command: model.command, kind: 'advance', hex: 'G4', facing: null, target: null },
    ]);
    const { path } = plans
      .find(({ command }) => command === model.command)
      .moves.find((move) => move.path.length > 1);
    const [without, picture] = [[], plans].map((each) =>
      drawBoard(opening, { picked: model.command, plans: each }),
    );
    expect(textOf(picture)).toContain(`${path[0]} to ${path.at(-1)}`);
    expect(await differAt(field, path.at(-1), without, picture)).toBe(true);
  });

  it('a highlight, by fading everything else', async () => {
    const view = viewOf({ units: [unit({ side: 'union' }), unit({ side: 'union', hex: 'K9' })] });
    const picture = drawBoard(view, { highlight: { label: 'Tired', units: [view.units[0]] } });
    expect(textOf(picture)).toContain('Tired: 1 unit: D9.');
    expect(
      (await lightnessAt(field, 'K9', picture)) - (await lightnessAt(field, HERE, picture)),
    ).toBeGreaterThan(50);
  });
});

it('gives a stack the total strength and worst state of its regiments, and pins its guns on', () => {
  const stack = [
    unit(),
    unit({ strength: 10, condition: 'disrupted' }),
    unit({ kind: 'artillery', strength: 12 }),
  ];
  expect(summariseStack(opening, stack[0], stack)).toMatchObject({
    number: '28',
    morale: 'shaken',
    beside: 'artillery',
  });
});

it('numbers a counter as the reports number its regiment', () => {
  const tagFor = (...names: string[]) => {
    const stack = names.map((name) => unit({ name, command: name.split(' ')[0] }));
    return summariseStack(opening, stack[0], stack).tag;
  };
  expect([tagFor('Cleburne 4'), tagFor('Cleburne 4', 'Anderson 1')]).toEqual(['Cle4', 'Cle4+']);
});

describe('a counter’s parts', () => {
  const plain = { sideColours: SIDE_COLOURS.union, kind: 'infantry', tag: 'Buc1', number: '26' };
  const partsOf = (changes) => {
    const [parts, details] = [[], { ...plain, ...changes }];
    const sheet = { stamp: (sprite) => parts.push(sprite) };
    stampCounter(sheet, details, ORIGIN, 1);
    stampPair(sheet, [details, plain], details, ORIGIN, 1);
    return parts;
  };

  it('are shared, so that a loss needs only a new number in each size', () => {
    const known = new Set(partsOf({}).map(({ key }) => key));
    const added = partsOf({ number: '25' }).filter(({ key }) => !known.has(key));
    expect(added.map(({ key }) => key)).toEqual(Array(2).fill(expect.stringMatching(/label .* 25$/)));
  });

  it('are painted alike wherever they have the same key', () => {
    const changes = [
      {},
      { sideColours: SIDE_COLOURS.confederate },
      { sideColours: faded(SIDE_COLOURS.union) },
      { tag: 'Hil2+' },
      { number: '18?' },
      { morale: 'shaken' },
      { fatigueBars: 2 },
      { supply: 'low' },
      { star: 'failed' },
      { restriction: 'fixed' },
      { beside: 'wagon' },
      { isStack: true },
    ];
    const painted = new Map();
    for (const kind of ['infantry', 'cavalry', 'artillery', 'wagon', 'gunboat', 'leader'])
      for (const part of changes.flatMap((change) => partsOf({ kind, ...change }))) {
        const art = JSON.stringify(recordArt(part));
        expect(art, part.key).toBe(painted.get(part.key) ?? art);
        painted.set(part.key, art);
      }
  });
});

it('names both regiments in a hex', async () => {
  const [one, other] = ['Anderson 1', 'Russell 2'].map((name) =>
    drawBoard(viewOf({ units: [unit(), unit({ name, command: name.split(' ')[0], strength: 9 })] })),
  );
  expect(await differAt(field, HERE, one, other)).toBe(true);
});

it('leaves many shots off the position, and draws them after Fire', async () => {
  const view = viewOf({ events: [fire, fire, fire, fire] });
  const differs = (layer) => differAt(field, 'C8', drawBoard(viewOf()), drawBoard(view, { layer }));
  expect([await differs(undefined), await differs('fire')]).toEqual([false, true]);
});

it('draws the fire and the orders only on their own layers, and describes them on all', async () => {
  const plans = [
    { command: model.command, order: {}, moves: [{ path: [HERE, 'E9', 'F9'], unit: null, slot: null }] },
  ];
  const busy = (layer) => drawBoard(viewOf({ events: [fire] }), { layer, plans });
  const quiet = drawBoard(viewOf());
  for (const [layer, shown] of [
    ['position', [false, false]],
    ['fire', [true, false]],
    ['orders', [false, true]],
  ]) {
    expect([
      await differAt(field, 'C8', quiet, busy(layer)),
      await differAt(field, 'F9', quiet, busy(layer)),
    ]).toEqual(shown);
    expect(textOf(busy(layer))).toMatch(/D9 to F9.*D7 at D9/);
  }
});

it('frames the fight, and gives that picture to a camera that has not moved', () => {
  const view = viewOf({ units: [unit(), unit({ hex: 'M1' }), unit({ side: 'union', hex: 'D8' })] });
  expect(frameBoard(view).width).toBeGreaterThan(frameBoard(view, { isZoomed: false }).width);
  expect(look(view, '').picture.png.equals(drawFramed(view).png)).toBe(true);
  expect(look(view, look(view, '').moves.right).picture.png.equals(drawFramed(view).png)).toBe(false);
});

it('tells the sides apart by lightness, in either palette', async () => {
  const picture = drawBoard(viewOf({ units: [unit(), unit({ side: 'union', hex: 'K9' })] }));
  for (const each of [picture, inHighContrast(picture)]) {
    expect((await lightnessAt(field, HERE, each)) - (await lightnessAt(field, 'K9', each))).toBeGreaterThan(
      30,
    );
  }
});

it('has its own letters for each of a side’s brigades', () => {
  for (const { brigades } of gameData.scenarios().flatMap(({ armies }) => Object.values(armies)))
    expect(new Set(brigades.map(({ name }) => tagOf(name))).size).toBe(brigades.length);
});

describe.each(SMALL_SCENARIOS)('%s', (id) => {
  it.each([false, true])(
    'keeps one size and a short, whole text board through a battle (extreme fog: %s)',
    (fog) => {
      let state = rules.start(steadyDice, rules.version, { scenario: id, 'extreme-fog': fog });
      const sizes = new Set();
      for (let side = rules.progress(state).waitingOn[0]; side; side = rules.progress(state).waitingOn[0]) {
        const { commands, objectives, turn } = rules.view(state, side);
        const orders = commands
          .filter(({ kind, isFixed }) => kind === 'brigade' && !isFixed)
          .map(({ name }, index) => ({
            command: name,
            kind: 'assault',
            hex: objectives[index % objectives.length].hex,
            facing: null,
            target: null,
          }));
        state = rules.apply(state, side, { type: 'submit', orders }, steadyDice).value;
        for (const viewer of [side, 'public', 'all']) {
          const view = rules.view(state, viewer);
          const picture = drawBoard(view, { isZoomed: turn % 2 ? true : null });
          if (turn % 9 === 0 || view.result) sizes.add(sizeOf(picture));
          const enemies = viewer === side ? view.units.filter(({ own }) => !own) : [];
          const listed = /Enemy in sight: [^.]*/.exec(picture.alt)?.[0] ?? '';
          expect(enemies.filter(({ hex }) => !listed.includes(hex))).toEqual([]);
          expect(textOf(picture)).not.toMatch(/undefined|null|NaN/);
          expect(textOf(picture).length).toBeLessThan(viewer === 'all' ? 5000 : 3600);
        }
      }
      expect(sizes.size).toBe(1);
    },
  );
});

it('has a legend that names the marks', () => {
  expect(sizeOf(drawLegend())).toMatch(/^720×/);
  for (const mark of ['In column', 'Routed', 'Fixed', 'Breastworks'])
    expect(textOf(drawLegend())).toContain(mark);
});
