import { describe, expect, it, vi } from 'vitest';
import { battleScene } from '../../../src/games/assault/picture/battle.js';
import {
  drawBattle,
  drawLegend,
  drawPlacement,
  drawPublicPlacement,
} from '../../../src/games/assault/picture/index.js';
import { centreOf, LADDER, STATUS } from '../../../src/games/assault/picture/layout.js';
import { HEXES, type Hex, HOME_HEXES, hexesOf, type Side } from '../../../src/games/assault/rules/board.js';
import { battleView, startBattle } from '../../../src/games/assault/rules/match.js';
import { ARMY, fightBetween, PIECE_TYPES, type PieceType } from '../../../src/games/assault/rules/pieces.js';
import type { BattleView, PlacementView } from '../../../src/games/assault/rules/view.js';
import { inHighContrast } from '../../../src/kit/render/contrast.js';
import { ALT_LIMIT, type Picture, paintScene } from '../../../src/kit/render/picture.js';
import { boxAround } from '../../../src/kit/render/shapes.js';
import type { Box } from '../../../src/kit/render/surface.js';
import { bytesOf, decode, differenceOf, lightness } from '../../kit/render/pixels.js';
import { randomMatch } from '../../support/games.js';

const QUIET: BattleView = {
  stage: 'battle',
  viewer: 'south',
  ply: 30,
  toMove: 'south',
  result: null,
  pieces: { south: { C4: 'TK', G4: '3G' }, north: { C5: null } },
  lost: { south: [], north: [] },
  last: null,
  quietMoves: 0,
  lastSeen: {},
  fights: [],
  earlierFight: null,
  fightSites: [],
};

const MOVE = { by: 'south', from: 'G3', to: 'G4', fight: null } as const;

const BUSY: BattleView = {
  ...QUIET,
  lost: { south: ['2I', '2I'], north: ['4I'] },
  last: { ...MOVE, fight: fightBetween('3G', '4I') },
  lastSeen: { E8: { type: 'SN', ply: 20 }, H8: { type: null, ply: 2 } },
};

function changed(change: Partial<BattleView>): Picture {
  return drawBattle({ ...QUIET, ...change });
}

function boxOf(hex: Hex, bottom: Side = 'south'): Box {
  return boxAround(centreOf(hex, bottom), 26);
}

async function look({ png }: Picture, box: Box): Promise<Uint8ClampedArray> {
  return bytesOf(await decode(png), box);
}

async function differsIn(box: Box, a: Picture, b: Picture): Promise<boolean> {
  return differenceOf(await look(a, box), await look(b, box)).worst > 60;
}

function countDistinct(pictures: readonly Picture[]): number {
  return new Set(pictures.map(({ png }) => png.toString('base64'))).size;
}

function placementView(south: boolean, north: boolean): PlacementView {
  return { stage: 'placement', viewer: 'public', ready: { south, north }, army: null };
}

describe('the battle picture', () => {
  it('decodes to what was painted, with no loss worth seeing', async () => {
    const decoded = await decode(drawBattle(BUSY, 'C4').png);
    expect([decoded.width, decoded.height]).toEqual([720, 720]);
    const { mean, worst } = differenceOf(bytesOf(decoded), bytesOf(paintScene(battleScene(BUSY, 'C4'))));
    expect(mean).toBeLessThan(1);
    expect(worst).toBeLessThan(48);
  });

  it('is the same bytes with empty caches as after other pictures', async () => {
    const others = [
      drawLegend(),
      drawPlacement({ side: 'north', army: ARMY.with(0, 'SN'), next: null, ready: false }),
      drawBattle({ ...BUSY, viewer: 'north' }, 'C5'),
      drawBattle({ ...BUSY, viewer: 'all', ply: 90 }),
    ];
    expect(countDistinct(others)).toBe(4);
    const seasoned = drawBattle(BUSY, 'C4');
    vi.resetModules();
    const fresh = await import('../../../src/games/assault/picture/index.js');
    expect(fresh.drawBattle(BUSY, 'C4').png.equals(seasoned.png)).toBe(true);
  });

  it('is the same bytes when many are compressed at once off the event loop', async () => {
    const views = randomMatch(3)
      .filter((_, ply) => ply % 10 === 0)
      .map((battle) => battleView(battle, 'north'));
    const pictures = () => [
      drawLegend(),
      ...views.map((view) => drawBattle(view)),
      inHighContrast(drawBattle(BUSY)),
    ];
    for (const _round of ['new memory', 'reused memory']) {
      const encoded = await Promise.all(pictures().map((picture) => picture.encode()));
      expect(pictures().map(({ png }, index) => png.equals(encoded[index]!))).not.toContain(false);
    }
  });

  it.each<[string, Partial<BattleView>, Box]>([
    ['a marker', { lastSeen: { E8: { type: null, ply: 30 } } }, boxOf('E8')],
    ['an identified enemy', { pieces: { ...QUIET.pieces, north: { C5: 'SN' } } }, boxOf('C5')],
    ['an earlier fight in the fog', { fightSites: ['H7'] }, boxOf('H7')],
    ['an earlier fight under a piece', { fightSites: ['G4'] }, boxOf('G4')],
    ['the last move', { last: MOVE }, boxOf('G3')],
    ['a move out of the fog', { last: { ...MOVE, by: 'north', from: null, to: 'C5' } }, boxOf('C5')],
    ['a move into the fog', { last: { ...MOVE, by: 'north', from: 'D4', to: null } }, boxOf('D4')],
    ['South’s losses', { lost: { south: ['SN'], north: [] } }, { ...LADDER, width: 13, height: 290 }],
    ['North’s losses', { lost: { south: [], north: ['SN'] } }, { ...LADDER, x: 345, width: 13, height: 290 }],
    ['the side to move', { toMove: 'north' }, STATUS],
    ['the move number', { ply: 32 }, STATUS],
  ])('shows %s', async (_, change, box) => {
    expect(await differsIn(box, changed({}), changed(change))).toBe(true);
  });

  it('shows a fight on its hex and marks the fallen piece in the ladder', async () => {
    const [moved, fought] = [changed({ last: MOVE }), changed({ last: BUSY.last })];
    expect(await differsIn(boxOf('G4'), moved, fought)).toBe(true);
    expect(await differsIn(LADDER, moved, fought)).toBe(true);
  });

  it('marks earlier fights on the public board, clear of their names, and the latest with a burst alone', async () => {
    const board = (...fightSites: Hex[]) => changed({ viewer: 'public', last: BUSY.last, fightSites });
    const [latest, both] = [board('G4'), board('H7', 'G4')];
    expect(await differsIn(boxOf('H7'), latest, both)).toBe(true);
    expect(await differsIn(boxAround(centreOf('H7', 'south'), 18, 9), latest, both)).toBe(false);
    expect(countDistinct([board(), latest, board('G4', 'G4')])).toBe(1);
  });

  it('dots each route and numbers its end, leaving pieces and names clear', async () => {
    const routes = [
      { from: 'G4', path: ['G5', 'G6'] },
      { from: 'G6', path: ['G9'] },
    ] as const;
    const [plain, routed] = [drawBattle(QUIET), drawBattle(QUIET, null, routes)];
    for (const hex of ['G5', 'G6', 'G7', 'G9'] as const) {
      expect(await differsIn(boxOf(hex), plain, routed), hex).toBe(true);
      expect(await differsIn(boxAround(centreOf(hex, 'south'), 12, 7), plain, routed), hex).toBe(false);
    }
    expect(await differsIn(boxAround(centreOf('G4', 'south'), 18), plain, routed)).toBe(false);
    expect(await differsIn(boxOf('G9'), routed, drawBattle(QUIET, null, routes.toReversed()))).toBe(true);
  });

  it('stays under 78,000 bytes through a match, with a piece picked and ten routes', () => {
    for (const battle of randomMatch(3).filter((_, ply) => ply % 8 === 0)) {
      const view = battleView(battle, 'south');
      const own = hexesOf(view.pieces.south);
      const routes = own.slice(0, 10).map((from, order) => ({ from, path: [HEXES[10 * order + 8]!] }));
      expect(drawBattle(view, own.at(-1), routes).png.length).toBeLessThan(78_000);
    }
  });

  it('keeps the marker of an enemy that won a fight and was lost to sight', async () => {
    const last = { ...MOVE, from: 'E7', to: 'E8', fight: fightBetween('1I', '2G') } as const;
    const marked = (type: PieceType): Picture => changed({ last, lastSeen: { E8: { type, ply: 30 } } });
    expect(await differsIn(boxOf('E8'), marked('2G'), marked('TK'))).toBe(true);
  });

  it('fades a marker as it ages', async () => {
    const aged = async (ply: number): Promise<number> =>
      lightness(await look(changed({ lastSeen: { E8: { type: 'TK', ply } } }), boxOf('E8')));
    expect(await aged(30)).toBeGreaterThan(await aged(20));
    expect(await aged(20)).toBeGreaterThan(await aged(1));
  });

  it('gives each type its own token', () => {
    const pictures = [...PIECE_TYPES, null].map((C5) =>
      changed({ pieces: { ...QUIET.pieces, north: { C5 } } }),
    );
    expect(countDistinct(pictures)).toBe(PIECE_TYPES.length + 1);
  });

  it('marks the picked piece and its legal hexes, and not those that it cannot reach', async () => {
    const [plain, picked] = [drawBattle(QUIET), drawBattle(QUIET, 'C4')];
    for (const hex of ['C4', 'C5', 'C3', 'E4'] as const) {
      expect(await differsIn(boxOf(hex), plain, picked), hex).toBe(true);
    }
    expect(await differsIn(boxAround(centreOf('C6', 'south'), 16), plain, picked)).toBe(false);
    expect(lightness(await look(picked, boxOf('E4')))).toBeLessThan(150);
  });

  it('ignores a pick of anything but the viewer’s own piece', () => {
    expect(countDistinct([drawBattle(QUIET), drawBattle(QUIET, 'C5'), drawBattle(QUIET, 'A1')])).toBe(1);
  });

  it('tells sight from fog, and the sides apart, without colour', async () => {
    const picture = changed({ pieces: { south: { C4: 'SC' }, north: { C5: 'SC' } } });
    const grey = async (hex: Hex): Promise<number> =>
      lightness(await look(picture, boxAround(centreOf(hex, 'south'), 20)));
    expect((await grey('C6')) - (await grey('C7'))).toBeGreaterThan(90);
    const body = async (hex: Hex): Promise<number> => {
      const { x, y } = centreOf(hex, 'south');
      return lightness(await look(picture, boxAround({ x, y: y + 9.5 }, 3)));
    };
    expect((await body('C5')) - (await body('C4'))).toBeGreaterThan(90);
  });

  it('turns the board for North', async () => {
    const picture = changed({ viewer: 'north', pieces: { south: {}, north: { B9: '1G' } } });
    expect(lightness(await look(picture, boxOf('B8', 'north')))).toBeGreaterThan(180);
    expect(lightness(await look(picture, boxOf('B8', 'south')))).toBeLessThan(130);
  });

  it.each<[Side | null, string, string]>([
    ['south', 'objectives', 'South wins: two objectives'],
    [null, 'exhaustion', 'Draw: both armies are spent'],
    ['north', 'elimination', 'North wins: South has no pieces'],
    [null, 'stalemate', 'Draw: too long without a fight'],
    ['south', 'resignation', 'South wins: North resigned'],
    [null, 'agreement', 'Draw: by agreement'],
    ['north', 'timeout', 'North wins: South ran out of time'],
    [null, 'timeout', 'Abandoned'],
  ])('announces the end (%s, %s)', async (winner, reason, words) => {
    const picture = changed({ toMove: null, result: { winner, reason } });
    expect(picture.alt).toContain(words);
    expect(await differsIn(STATUS, picture, changed({}))).toBe(true);
  });
});

describe('the battle’s alt text', () => {
  it.each([
    'Move 31. Your move: Tank on C4 picked.',
    'It can attack: C5.',
    'South attacked G4 from G3: South’s General 3 beat North’s Infantry 4.',
    'South: General 3 G4, Tank C4.',
    'North: unknown C5.',
    'Enemies seen long ago: unknown H8.',
    'South has lost: Infantry 2 ×2.',
  ])('says "%s"', (words) => {
    expect(drawBattle(BUSY, 'C4').alt).toContain(words);
  });

  it('names every piece of the fullest board within the limit', () => {
    const full = battleView(startBattle({ south: ARMY, north: ARMY }, 'south'), 'all');
    const empty = HEXES.filter((hex) => !full.pieces.south[hex] && !full.pieces.north[hex]);
    const lastSeen = Object.fromEntries(ARMY.map((type, index) => [empty[index], { type, ply: 0 }]));
    const lost = { south: PIECE_TYPES, north: PIECE_TYPES };
    const { alt } = drawBattle({ ...full, viewer: 'south', last: BUSY.last, lastSeen, lost }, 'F2');
    expect(alt.length).toBeLessThanOrEqual(ALT_LIMIT);
    for (const hex of [...HOME_HEXES.south, ...HOME_HEXES.north])
      expect(alt).toMatch(new RegExp(` ${hex}\\b`));
  });
});

describe('the other pictures', () => {
  it('draws the public board of a placement at the size of the battle, showing who is ready', async () => {
    const views = [placementView(false, false), placementView(true, false), placementView(false, true)];
    expect(countDistinct(views.map(drawPublicPlacement))).toBe(3);
    const { png, alt } = drawPublicPlacement(placementView(true, false));
    expect(alt).toContain('South is ready. North is still placing.');
    expect((await decode(png)).height).toBe((await decode(drawBattle(QUIET).png)).height);
  });

  it('leaves every trace of an army off the public board of a placement, even from its owner’s view', () => {
    const view = placementView(true, false);
    expect(
      countDistinct([
        drawPublicPlacement(view),
        drawPublicPlacement({ ...view, viewer: 'south', army: ARMY }),
      ]),
    ).toBe(1);
  });

  it('shows each step of a placement', () => {
    const empty = { side: 'north', army: ARMY.map(() => null), next: null, ready: false } as const;
    const placed = (index: number): (PieceType | null)[] => ARMY.map((_, at) => (at === index ? '5G' : null));
    const steps = [
      empty,
      { ...empty, side: 'south' } as const,
      { ...empty, next: '5G' } as const,
      { ...empty, army: placed(0) },
      { ...empty, army: placed(1) },
      { ...empty, army: ARMY },
    ];
    expect(countDistinct(steps.map(drawPlacement))).toBe(steps.length);
    const { alt } = drawPlacement({ ...empty, army: placed(0), next: '4G' });
    expect(alt).toContain('Place your General 4. Front row, from the left: J9 General 5, I9 empty');
    expect(alt).toContain('Still to place: General 4,');
    expect(alt).toContain('Objectives to guard: B10 D10 F10 H10 J10.');
  });

  it('describes the legend to its last mark', async () => {
    const { png, alt } = drawLegend();
    expect((await decode(png)).width).toBe(720);
    expect(alt).toContain('Sniper ×3');
    expect(alt).toMatch(/where it can attack\.$/);
  });
});
