import { describe, expect, it } from 'vitest';
import { navy } from '../../../src/games/navy/index.js';
import { percentOf, statsOf } from '../../../src/games/navy/rules/condition.js';
import { entriesOf } from '../../../src/games/navy/rules/fleets.js';
import { OPENING, rules } from '../../../src/games/navy/rules/match.js';
import { arcsOnto } from '../../../src/games/navy/rules/sea.js';
import { reportLines } from '../../../src/games/navy/text/report.js';
import {
  ATLANTICA,
  FRANKLIN,
  HANCOCK,
  HENRY,
  INDEPENDENCE,
  PHILADELPHIA,
  UNION_REPAIR,
  VICTORY,
  WASHINGTON,
} from './ships.js';
import { give, noDice, problemOf, sea, turn } from './support.js';

describe('10. firing', () => {
  const gunfire = (placed, union, confederate = '', ship = HANCOCK) =>
    turn(sea(placed), union, confederate).last.gunfire[ship];

  it('puts a diagonal in two arcs, whichever way the ship heads', () => {
    const arcs = (heading) =>
      ['K13', 'K15', 'L15', 'O15', 'O14'].map((target) =>
        arcsOnto({ square: 'M13', heading }, target).join('+'),
      );
    expect(arcs('north')).toEqual(['ahead', 'ahead+side', 'side', 'side+astern', 'astern']);
    expect(arcs('west')).toEqual(['side', 'side+astern', 'astern', 'side+astern', 'side']);
  });

  it('fires once, at the first moment, with the heading of that moment', () => {
    const placed = { [HANCOCK]: 'M10', [FRANKLIN]: 'M13' };
    expect(gunfire(placed, 'Hancock Move M11,M12 Sfire Franklin')).toEqual({
      outcome: 'hit',
      moment: 0,
      from: 'M10',
      at: 'M13',
      damage: 50,
    });
    expect(gunfire(placed, 'Hancock Move M11,M12 Fire Franklin')).toMatchObject({ moment: 1, from: 'M11' });
    expect(gunfire(placed, 'Hancock Move M11,M10 Afire Franklin')).toMatchObject({ moment: 2 });
  });

  it('fires at a ship that passes after its own path is done', () => {
    const placed = { [ATLANTICA]: 'E10', [FRANKLIN]: 'M10' };
    expect(
      gunfire(placed, 'Atlantica Move F10,G10,H10,I10,J10', 'Franklin Fire Atlantica', FRANKLIN),
    ).toMatchObject({ moment: 5 });
  });

  it('needs the side, and not the ship itself, to see the target', () => {
    const placed = { [WASHINGTON]: 'I10', [FRANKLIN]: 'M10', [ATLANTICA]: 'M16' };
    expect(gunfire(placed, 'Washington Fire Franklin', '', WASHINGTON)).toEqual({ outcome: 'unsighted' });
    expect(gunfire(placed, 'Washington Fire Franklin Atlantica Sc', '', WASHINGTON)).toMatchObject({
      moment: 0,
    });
  });

  it('says why it held, from the moments in sight alone', () => {
    expect(gunfire({ [HANCOCK]: 'M10', [FRANKLIN]: 'M13' }, 'Hancock Fire Franklin')).toEqual({
      outcome: 'out-of-arc',
      arcs: ['side'],
    });
    const placed = { [WASHINGTON]: 'G10', [FRANKLIN]: 'M10', [ATLANTICA]: 'P10' };
    expect(gunfire(placed, 'Washington Fire Franklin', 'Franklin Move L10,K10', WASHINGTON)).toEqual({
      outcome: 'out-of-range',
      nearest: 6,
    });
  });
});

describe('damage and repair', () => {
  it('11. deals attack × the firer’s percentage, with halves rounded up and never under 5%', () => {
    const cases = [
      [HANCOCK, 130],
      [WASHINGTON, 3],
      [WASHINGTON, 9],
      [WASHINGTON, 117],
      [WASHINGTON, 116],
      [FRANKLIN, 70],
      [HENRY, 1],
      [FRANKLIN, 1],
    ];
    expect(
      cases.map(([name, points]) => [percentOf(name, points), statsOf('original', name, points).damage]),
    ).toEqual([
      [70, 35],
      [5, 1],
      [10, 3],
      [100, 25],
      [95, 24],
      [50, 8],
      [5, 3],
      [5, 1],
    ]);
    const after = turn(sea({ [HANCOCK]: 'M10 south 130', [FRANKLIN]: 'N10' }), 'Hancock Fire Franklin');
    expect(after.ships[FRANKLIN].points).toBe(105);
  });

  it('12. lands all damage together, so a ship that sinks still sails and fires', () => {
    const state = sea({ [HANCOCK]: 'K10', [HENRY]: 'M10 north 50' });
    const after = turn(state, 'Hancock Fire Henry', 'Henry Move L10 Fire Hancock');
    expect([after.ships[HENRY], after.ships[HANCOCK].points]).toEqual([undefined, 162]);
  });

  it('13. then restores a fifth of the maximum to a bordering friend, if both are afloat', () => {
    const pointsAfter = (hancock, repairShip, union = '', confederate = '') =>
      turn(
        sea({ [HANCOCK]: hancock, [UNION_REPAIR]: repairShip, [HENRY]: 'O10' }),
        `Repair Ship Repair Hancock ${union}`,
        confederate,
      ).ships[HANCOCK]?.points;
    expect(pointsAfter('M10 south 100', 'L9')).toBe(136);
    expect(pointsAfter('M10 south 170', 'L9')).toBe(180);
    expect(pointsAfter('M10 south 100', 'L9', 'Hancock Move M11')).toBe(100);
    expect(pointsAfter('M10 south 100', 'K9', 'Move L9')).toBe(136);
    expect(pointsAfter('M10', 'L9', '', 'Henry Fire Hancock')).toBe(156);
    expect(pointsAfter('M10 south 60', 'L9', '', 'Henry Fire Hancock')).toBeUndefined();
    expect(pointsAfter('M10 south 100', 'L9 south 60', '', 'Henry Fire Repair Ship')).toBe(100);
    expect(problemOf('Repair Ship Repair U.S.S. Repair Ship')).toMatchObject({ rule: 13 });
  });

  it('14. cuts speed and range by the rounded percentage, rounding up, and reports both ways', () => {
    expect([100, 82, 83, 60, 1].map((points) => statsOf('original', ATLANTICA, points).speed)).toEqual([
      5, 4, 5, 3, 1,
    ]);
    expect([120, 92, 93, 60, 30].map((points) => statsOf('original', WASHINGTON, points).range)).toEqual([
      4, 3, 4, 2, 1,
    ]);
    const hit = turn(
      sea({ [WASHINGTON]: 'M10', [UNION_REPAIR]: 'L10', [HENRY]: 'P10' }),
      '',
      'Henry Fire Washington',
    );
    expect(reportLines(rules.view(hit, 'union.washington'))[0]).toContain(
      'Now 60/120 (50%), speed down to 2, range down to 2.',
    );
    const mended = turn(hit, 'Repair Ship Repair Washington');
    expect(reportLines(rules.view(mended, 'union.washington'))[0]).toContain(
      'Repaired by 24, now 84/120 (70%), speed back to 3, range back to 3.',
    );
  });
});

describe('sight', () => {
  const enemiesSeen = (state) =>
    entriesOf(rules.view(state, 'union.hancock').ships, 'confederate').map(([name]) => name);

  it('15. reaches 3 squares, or 6 in a turn of scouting, and is shared', () => {
    const state = sea({ [ATLANTICA]: 'M10', [HENRY]: 'P13', [FRANKLIN]: 'S4', [VICTORY]: 'T10' });
    const scouted = turn(state, 'Atlantica Sc');
    expect([state, give(state, 'union', 'Atlantica Sc'), scouted, turn(scouted)].map(enemiesSeen)).toEqual([
      [HENRY],
      [HENRY],
      [HENRY, FRANKLIN],
      [HENRY],
    ]);
  });

  it('16. shows name, heading and percentage, and keeps a passing ship where it was last seen', () => {
    const state = sea({ [HANCOCK]: 'M10', [FRANKLIN]: 'O10', [VICTORY]: 'L10 east 100' });
    const view = rules.view(turn(turn(state, 'Hancock Fire Franklin', 'Franklin Move P10,Q10,Q11')), 'union');
    expect(view.ships[VICTORY]).toEqual({ square: 'L10', heading: 'east', percent: 85 });
    expect(view.lastSeen).toEqual({ [FRANKLIN]: { square: 'P10', heading: 'south', percent: 100, turn: 1 } });
  });

  it('16. does not name a ship that fired unseen, even if it shows itself later', () => {
    const state = sea({ [WASHINGTON]: 'I10', [FRANKLIN]: 'M10', [ATLANTICA]: 'M16' });
    const view = rules.view(
      turn(state, 'Washington Move J10 Fire Franklin Atlantica Sc'),
      'confederate.franklin',
    );
    expect([view.report.shots, view.report.unseenHits]).toEqual([[], [{ target: FRANKLIN, damage: 25 }]]);
    expect(reportLines(view)[0]).toContain('Hit by an unseen ship (25).');
  });

  it('16. takes no end-of-turn sight from a ship that sank', () => {
    const view = rules.view(
      turn(
        sea({ [ATLANTICA]: 'M10 south 60', [HENRY]: 'O10' }),
        'Atlantica Fire Henry',
        'Henry Fire Atlantica',
      ),
      'union',
    );
    expect(view.ships[HENRY]).toBeUndefined();
    expect(view.lastSeen[HENRY]).toEqual({ square: 'O10', heading: 'north', percent: 100, turn: 1 });
  });

  it('17. shows the public only ships afloat within 3 of an enemy afloat, and the names of the sunk', () => {
    const state = sea({
      [HANCOCK]: 'E5',
      [FRANKLIN]: 'H8',
      [WASHINGTON]: 'H13',
      [ATLANTICA]: 'M20 south 10',
      [HENRY]: 'O20',
    });
    const view = rules.view(turn(state, 'Washington Sc', 'Henry Fire Atlantica'), 'public');
    expect(view.ships).toEqual({
      [HANCOCK]: { square: 'E5', heading: 'south', percent: 100 },
      [FRANKLIN]: { square: 'H8', heading: 'north', percent: 100 },
    });
    expect(view).toMatchObject({ sunk: [ATLANTICA], report: null, dealt: null });
    expect(navy.ui.report(view)).toBe('Turn 1 🌊 **U.S.S. Atlantica** sank.');
  });
});

describe('18. the end', () => {
  const gone = Object.fromEntries(
    [ATLANTICA, WASHINGTON, PHILADELPHIA, FRANKLIN, INDEPENDENCE, VICTORY].map((name) => [name, 'sunk']),
  );
  const duel = sea({ ...gone, [HANCOCK]: 'M10 south 1', [HENRY]: 'N10 north 1' });

  it('comes when a side has no armed ship, whatever its repair ship does', () => {
    const won = turn(duel, 'Hancock Fire Henry');
    expect(rules.progress(won)).toEqual({
      stage: 'over',
      turn: 1,
      waitingOn: [],
      result: { winner: 'union', reason: 'sunk' },
    });
    expect(rules.apply(won, 'union', { ready: true }, noDice)).toMatchObject({ ok: false, rule: 18 });
    expect(turn(duel, 'Hancock Fire Henry', 'Henry Fire Hancock').result).toEqual({
      winner: null,
      reason: 'both-sunk',
    });
  });

  it('goes under the first rules, after turn 40, to the side that dealt more, repaired or not', () => {
    const idle = (state, turns) => Array.from({ length: turns }).reduce((now) => turn(now), state);
    const scratched = turn(
      { ...sea({ [HANCOCK]: 'B14', [FRANKLIN]: 'D14' }), rulesVersion: 1 },
      'Repair Ship Repair Hancock',
      'Franklin Fire Hancock',
    );
    expect([scratched.ships[HANCOCK].points, idle(scratched, 38).result]).toEqual([180, null]);
    expect(idle(scratched, 39).result).toEqual({ winner: 'confederate', reason: 'damage' });
    expect(idle({ ...OPENING, rulesVersion: 1 }, 40).result).toEqual({
      winner: null,
      reason: 'equal-damage',
    });
  });
});
