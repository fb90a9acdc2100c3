import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chancesOf, combatResultOf, formatOdds } from '../../../../src/games/korea/rules/battles/combat.js';
import { oddsOfBattle, whyNotDivision } from '../../../../src/games/korea/rules/battles/division.js';
import { applyChange, BattleDivider } from '../../../../src/games/korea/rules/battles/proposal.js';
import { city, PLAIN, riverWestOf, Stage } from '../staging.js';

const RESERVE = 'INF 30,13';
const lastBattle = ({ position }: Stage) =>
  position.fought.at(-1) ?? position.accounts.at(-1)!.fought.at(-1)!;

describe('rule 12', () => {
  const line = () =>
    new Stage({ blue: 'ARM 4,4; ARM 4,5; INF 4,6; INF 4,10', red: 'INF 5,4; INF 5,6; INF 5,10' }).play(
      'done',
    );

  it.each([
    ['1,2 v 1; 3 v 2', 'Blue 4 (infantry) is in contact, so it must attack.'],
    ['1,2,3 v 1,2; 4 v 3; 2 v 2', 'Blue 2 can be in only one battle, once.'],
    ['1,2,3 v 1; 4 v 3', 'Blue 3 is next to no enemy in its battle.'],
    ['1,2,3,4 v 1,2,3', 'Blue 4 is not linked to Blue 1 in its battle.'],
    ['1,2,3 v 1,2; 4 v 9', 'Red 9 is not in the field.'],
  ])('refuses the division %s', (battles, message) => {
    expect(line().refusal(`divide ${battles}`)).toMatchObject({ message, rule: 12 });
  });

  it('every defender in contact is attacked', () => {
    const stage = new Stage({ blue: 'ARM 4,5', red: 'INF 5,4; INF 5,6' }).play('done');
    expect(stage.refusal('divide 1 v 1').message).toBe(
      'Red 2 (infantry) is in contact, so it must be attacked.',
    );
  });

  it('the attacker changes the division and picks the order, until a battle is fought', () => {
    const stage = line().play('divide 1 v 1; 2,3 v 2; 4 v 3', 'fight 3');
    expect(lastBattle(stage).attackers).toEqual([4]);
    expect(stage.refusal('divide 1,2 v 1; 3 v 2').rule).toBe(12);
    expect(stage.refusal('fight 3').message).toBe('There is no battle 3.');
  });

  it('the proposal gives up one unit so that the others get good odds', () => {
    const stage = new Stage({ blue: 'ARM 4,4; ARM 4,5; INF 4,6', red: 'INF 5,4; ARM 5,6; ARM 4,7' }).play(
      'done',
    );
    expect(stage.position.battles).toEqual([
      { attackers: [1, 2], defenders: [101] },
      { attackers: [3], defenders: [102, 103] },
    ]);
  });

  it('in any crowd the proposal is legal, and so is every change to it', () => {
    const squares = fc.uniqueArray(fc.integer({ min: 0, max: 35 }), { minLength: 4, maxLength: 22 });
    fc.assert(
      fc.property(squares, fc.nat(), (places, pick) => {
        const units = places.map(
          (place) => `${place % 3 ? 'INF' : 'ARM'} ${3 + (place % 6)},${2 + Math.floor(place / 6)}`,
        );
        const [blue, red] = [0, 1].map((side) => units.filter((_, index) => index % 2 === side).join('; '));
        const { field } = new Stage({ blue: blue!, red, rivers: riverWestOf(6) });
        const divider = new BattleDivider(field, 'blue');
        const proposed = divider.propose();
        const changed = divider.changes(proposed).map((change) => applyChange(proposed, change));
        const twice = changed[pick % changed.length] ?? proposed;
        const divisions = [
          proposed,
          divider.withRiverAttacks(proposed),
          ...changed,
          ...divider.changes(twice).map((change) => applyChange(twice, change)),
        ];
        expect(divisions.map((battles) => whyNotDivision(field, 'blue', battles)).filter(Boolean)).toEqual(
          [],
        );
      }),
      { seed: 12, numRuns: 60 },
    );
  });
});

describe('rule 13', () => {
  it.each([
    [7, 2, '3-1'],
    [2, 7, '1-4'],
    [3, 2, '1-1'],
    [2, 3, '1-2'],
    [5, 5, '1-1'],
    [4, 2, '2-1'],
    [2, 4, '1-2'],
    [13, 2, '6-1'],
    [14, 2, '7-1'],
    [2, 12, '1-6'],
    [2, 13, '1-7'],
  ])('%i to %i rounds to %s', (attack, defence, odds) => {
    expect(formatOdds({ attack, defence })).toBe(odds);
  });

  it('a defender is doubled only if every attacker that touches it is across a river', () => {
    const { field } = new Stage({
      blue: 'ARM 5,5; INF 7,4; INF 5,6',
      red: 'ARM 6,5; INF 6,7',
      rivers: riverWestOf(6),
    });
    expect(oddsOfBattle(field, { attackers: [1, 3], defenders: [101] })).toEqual({ attack: 3, defence: 4 });
    expect(oddsOfBattle(field, { attackers: [1, 2], defenders: [101] })).toEqual({ attack: 3, defence: 2 });
    expect(oddsOfBattle(field, { attackers: [1, 2, 3], defenders: [101, 102] })).toEqual({
      attack: 4,
      defence: 4,
    });
  });
});

describe('rule 14', () => {
  const COLUMNS = {
    '1-6': 'AE AE AR AE AE AE',
    '1-5': 'AE AE AR AR AE AE',
    '1-4': 'AR AE AR AR AE AE',
    '1-3': 'AR AR AR AR AE AE',
    '1-2': 'DR EX AR AR AE AE',
    '1-1': 'DE EX DR AR AE AE',
    '2-1': 'DE EX DR AR EX AE',
    '3-1': 'DE EX DR DR EX DE',
    '4-1': 'DE EX DE DR DR DE',
    '5-1': 'DE DR DE DR DE DE',
    '6-1': 'DE DR DE DE DE DE',
  };
  const cells = Object.entries(COLUMNS).flatMap(([odds, column]) =>
    column.split(' ').map((outcome, row) => [odds, row + 1, outcome] as const),
  );

  it.each(cells)('at %s a %i is %s', (odds, die, outcome) => {
    const [attack, defence] = odds.split('-').map(Number);
    expect(combatResultOf({ attack: attack!, defence: defence! }, die)).toBe(outcome);
  });

  it('counts the faces that give each result', () => {
    expect(chancesOf({ attack: 3, defence: 1 })).toEqual({ DE: 2, DR: 2, EX: 2, AR: 0, AE: 0 });
  });

  it('odds off the table need no die', () => {
    const ring = 'ARM 4,4; ARM 4,5; ARM 4,6; INF 5,4';
    const won = new Stage({ blue: ring, red: 'INF 5,5', rolls: [2] }).play('done', 'fight 1');
    const lost = new Stage({ blue: 'INF 5,5', red: ring, rolls: [3] }).play('done', 'fight 1');
    expect([won, lost].map(lastBattle)).toMatchObject([
      { die: null, outcome: 'DE' },
      { die: null, outcome: 'AE' },
    ]);
    expect([won.state.rolls, lost.state.rolls]).toEqual([[], []]);
  });

  it('each battle takes the next roll, and no view tells of those to come', () => {
    const setting = { blue: 'INF 4,2; INF 4,8', red: `INF 5,2; INF 5,8; ${RESERVE}` };
    const [one, other] = [
      [1, 6],
      [1, 1],
    ].map((rolls) => new Stage({ ...setting, rolls }).play('done', 'fight 2'));
    expect(one!.rules.view(one!.state, 'all')).toEqual(other!.rules.view(other!.state, 'all'));
    expect(one!.play('fight 1').state.rolls).toEqual([1, 6]);
  });
});

describe('rule 15', () => {
  const beaten = (more = {}) =>
    new Stage({ blue: 'INF 4,5', red: 'INF 5,5', rolls: [4], ...more }).play('done', 'fight 1');

  it('AE and DE eliminate a whole side of the battle', () => {
    const [won, lost] = [1, 6].map((die) =>
      new Stage({ blue: 'INF 4,4; INF 4,5', red: 'INF 5,4; INF 5,5', rolls: [die] }).play(
        'done',
        'divide 1,2 v 1,2',
        'fight 1',
      ),
    );
    expect([lastBattle(won!).lost, lastBattle(lost!).lost]).toEqual([
      [101, 102],
      [1, 2],
    ]);
  });

  it.each([
    ['1 w n', 'a retreat ends two squares away'],
    ['1 n n', 'it is next to an enemy'],
    ['1 e e', 'Red 1 is there'],
  ])('refuses the retreat %s', (retreat, why) => {
    expect(beaten().refusal(`retreat ${retreat}`)).toMatchObject({
      message: expect.stringContaining(why),
      rule: 15,
    });
  });

  it('the owner chooses the way, pays no points, and takes a city in passing', () => {
    const stage = beaten({ blue: 'INF 4,13', red: 'INF 5,13', cities: [city('Town', 'red', [3, 12])] });
    expect(stage.play('retreat 1 nw n').square('blue', 1)).toBe('3,11');
    expect(stage.controller('Town')).toBe('blue');
    const spent = new Stage({ blue: 'INF 1,5', red: 'INF 10,5', rolls: [4] }).play(
      'done 1 e8',
      'fight 1',
      'retreat 1 w2',
    );
    expect(spent.square('blue', 1)).toBe('7,5');
  });

  it('a retreat may pass an enemy across a river', () => {
    expect(
      beaten({ red: 'INF 5,5; INF 2,4', rivers: riverWestOf(3) })
        .play('retreat 1 nw n')
        .square('blue', 1),
    ).toBe('3,3');
  });

  it('a unit with no way out is eliminated', () => {
    const terrain = PLAIN.map((row) => `^^^${row.slice(3)}`);
    expect(beaten({ terrain, blue: 'ARM 4,5', red: 'ARM 5,5' }).square('blue', 1)).toBeNull();
    expect(beaten({ terrain }).play('accept').square('blue', 1)).toMatch(/^[23],/);
  });

  it('a comrade that retreats first can open the way', () => {
    const terrain = ['~~~~~~~~', '.......~', '~~~~~~~~'];
    const stage = new Stage({ terrain, blue: 'INF 4,1; INF 5,1', red: 'INF 6,1', rolls: [4] });
    stage.state = {
      ...stage.state,
      position: {
        ...stage.position,
        phase: 'battles',
        choice: { kind: 'retreat', side: 'blue', units: [2, 1] },
      },
    };
    expect(stage.refusal('retreat 2 w2').rule).toBe(15);
    stage.play('accept');
    expect([stage.square('blue', 1), stage.square('blue', 2)]).toEqual(['2,1', '3,1']);
  });

  it('the next battle waits for the retreat', () => {
    expect(beaten({ blue: 'INF 4,5; INF 4,10', red: 'INF 5,5; INF 5,10' }).refusal('fight 1').rule).toBe(15);
  });
});

describe('rule 16', () => {
  const exchange = (blue: string, red: string, more = {}) =>
    new Stage({ blue, red: `${red}; ${RESERVE}`, rolls: [2], ...more }).play(
      'done',
      `divide ${blue.split('; ').map((_, index) => index + 1)} v 1`,
      'fight 1',
    );

  it('the attacker chooses losses that reach the total, and no more', () => {
    const stage = exchange('INF 4,4; INF 4,5; ARM 4,6', 'ARM 5,5');
    expect(stage.square('red', 1)).toBeNull();
    expect(
      ['lose 1', 'lose 1,2,3', 'lose 1,1', 'lose 9'].map((action) => stage.refusal(action).rule),
    ).toEqual([16, 16, 16, 16]);
    expect(['lose 1,2', 'lose 3', 'lose 1,3'].map((action) => stage.attempt(action).ok)).toEqual([
      true,
      true,
      true,
    ]);
    expect(lastBattle(stage.play('accept')).lost).toEqual([101, 1, 2]);
  });

  it('armour pays for the last point if nothing else can', () => {
    expect(lastBattle(exchange('ARM 4,4; ARM 4,5', 'INF 5,5').play('accept')).lost).toEqual([101, 1]);
  });

  it('it may take every attacker', () => {
    expect(lastBattle(exchange('INF 4,5', 'ARM 5,5')).lost).toEqual([101, 1]);
  });

  it('the total is the doubled one', () => {
    const stage = exchange('INF 4,4; INF 4,5; INF 4,6', 'INF 5,5', { rivers: riverWestOf(5) });
    expect(stage.position.choice).toMatchObject({ kind: 'exchange', owed: 2 });
  });
});

describe('rule 17', () => {
  const pushed = (asks: boolean) =>
    new Stage({ blue: 'INF 4,2; INF 4,8', red: 'INF 5,2; INF 5,8', rolls: [3], asks }).play('done');

  it("the bot picks the defender's retreats, away from the enemy", () => {
    const stage = pushed(false).play('fight 1');
    expect([stage.awaited, stage.square('red', 1)]).toEqual(['blue', expect.stringMatching(/^7,/)]);
  });

  it('a match can ask instead, and Fight all goes on after each answer', () => {
    const stage = pushed(true).play('fight-all');
    expect([stage.awaited, stage.refusal('accept', 'blue').message]).toEqual([
      'red',
      'Red is choosing its retreats.',
    ]);
    expect(stage.play('retreat 1 ne2').position.choice).toMatchObject({ units: [102] });
    expect([stage.play('accept').position.turn, stage.square('red', 1)]).toEqual([1, '7,0']);
  });

  it('a silent defender is not asked again that turn', () => {
    const stage = pushed(true).play('fight 1', 'pass');
    expect(stage.awaited).toBe('blue');
    expect(stage.play('fight 1').position.turn).toBe(1);
  });
});

describe('rule 18', () => {
  const cities = [city('North', 'red', [5, 2], [6, 2], [7, 2]), city('South', 'blue', [5, 12])];

  it('the last enemy unit falls', () => {
    const stage = new Stage({ blue: 'INF 4,5', red: 'INF 5,5' }).play('pass');
    expect(stage.rules.progress(stage.state)).toEqual({
      stage: 'over',
      turn: 1,
      waitingOn: [],
      result: { winner: 'blue', reason: 'elimination' },
    });
    expect(stage.refusal('pass', 'red').message).toBe('The match is over.');
  });

  it("the enemy's cities must be held through the enemy's next turn", () => {
    const stage = new Stage({ blue: 'INF 4,2', red: 'INF 10,2', cities }).play('done 1 e');
    expect(stage.position.result).toBeNull();
    expect(stage.play('done').position.result).toEqual({ winner: 'blue', reason: 'conquest' });
  });

  it('contesting one of them is enough to play on', () => {
    const stage = new Stage({ blue: 'INF 4,2', red: 'INF 10,2', cities }).play('done 1 e', 'done 1 w3');
    expect([stage.position.result, stage.position.holder]).toEqual([null, null]);
  });

  it("cities that fall in the enemy's turn must still be held for a turn of one's own", () => {
    const stage = new Stage({ blue: 'INF 4,2', red: 'INF 7,2', cities }).play('done 1 e', 'done 1 e3');
    expect([stage.controller('North'), stage.play('done').position.result]).toEqual(['blue', null]);
    expect(stage.play('done').position.result?.winner).toBe('blue');
  });
});

describe('rule 19', () => {
  const cities = [
    city('A', 'red', [5, 2]),
    city('B', 'red', [20, 2]),
    city('C', 'blue', [5, 12]),
    city('Japan', null, [4, 4]),
  ];
  const ending = (move: string, more = {}) =>
    new Stage({ blue: 'INF 4,2', cities, turnLimit: 1, ...more }).play(`done ${move}`, 'done').position
      .result;

  it('at the limit more cities win, and a tie is a draw', () => {
    expect(['', '1 e', '1 s2'].map((move) => ending(move))).toEqual([
      { winner: 'red', reason: 'cities' },
      { winner: 'blue', reason: 'cities' },
      { winner: null, reason: 'tie' },
    ]);
  });

  it("a scenario's aims decide instead", () => {
    const aims = { side: 'blue', cities: [2, 3], atLeast: 2 };
    expect([ending('1 s2', { aims })?.winner, ending('1 e', { aims })?.winner]).toEqual(['blue', 'red']);
  });

  it('both armies falling together is a draw', () => {
    expect(new Stage({ blue: 'INF 4,5', red: 'INF 5,5', rolls: [2] }).play('pass').position.result).toEqual({
      winner: null,
      reason: 'annihilation',
    });
  });
});
