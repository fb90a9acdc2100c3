import { describe, expect, it } from 'vitest';
import { listCards } from '../../../src/games/shiloh/picture/cards.js';
import { drawBoard, drawLegend } from '../../../src/games/shiloh/picture/index.js';
import { summariseStack, tagOf } from '../../../src/games/shiloh/picture/stacks.js';
import { previewMoves } from '../../../src/games/shiloh/rules/view/preview.js';
import { gameData, rules } from '../../../src/games/shiloh/scenarios/index.js';
import { inHighContrast } from '../../../src/kit/render/contrast.js';
import { differAt, lightnessAt, sizeOf, steadyDice, textOf } from '../../kit/hex/pictures.js';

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
const fire = { type: 'fire', turn: 0, firer: party('D7'), target: party(HERE), loss: 2 };
const melee = {
  type: 'melee',
  turn: 0,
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
    ['Unknown troops: B9', 'B9', { contacts: [{ hex: 'B9', side: 'union' }] }],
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

it('gives a card to each unit of the picked brigade, and otherwise to each brigade', () => {
  const titles = (marks) => listCards(opening, marks).map(({ title }) => title);
  const brigade = opening.units.filter(({ command }) => command === model.command);
  expect(titles({ picked: model.command })).toEqual(
    expect.arrayContaining(brigade.map(({ hex, name }) => `${hex} ${name}`)),
  );
  expect(titles({})).toEqual(
    expect.arrayContaining([model.command, ...opening.awaited.map(({ name }) => name)]),
  );
});

it('tells the sides apart by lightness, in either palette', async () => {
  const picture = drawBoard(viewOf({ units: [unit(), unit({ side: 'union', hex: 'K9' })] }));
  for (const each of [picture, inHighContrast(picture)]) {
    expect((await lightnessAt(field, HERE, each)) - (await lightnessAt(field, 'K9', each))).toBeGreaterThan(
      30,
    );
  }
});

describe.each(gameData.scenarios().map((scenario) => [scenario.setting.id, scenario]))(
  '%s',
  (id, { armies }) => {
    it('has its own letters for each of a side’s brigades', () => {
      for (const { brigades } of Object.values(armies))
        expect(new Set(brigades.map(({ name }) => tagOf(name))).size).toBe(brigades.length);
    });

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
            const picture = drawBoard(view, { closeOn: turn % 2 ? objectives[0].hex : null });
            if (turn % 9 === 0 || view.result) sizes.add(sizeOf(picture));
            expect(textOf(picture)).not.toMatch(/undefined|null|NaN/);
            expect(textOf(picture).length).toBeLessThan(viewer === 'all' ? 5000 : 3600);
          }
        }
        expect(sizes.size).toBe(1);
      },
    );
  },
);

it('has a legend that names the marks', () => {
  expect(sizeOf(drawLegend())).toMatch(/^720×/);
  for (const mark of ['In column', 'Routed', 'Fixed', 'Breastworks'])
    expect(textOf(drawLegend())).toContain(mark);
});
