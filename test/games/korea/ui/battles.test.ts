import fc from 'fast-check';
import { expect, it } from 'vitest';
import { korea } from '../../../../src/games/korea/index.js';
import { defaultLosses, whyNotLosses } from '../../../../src/games/korea/rules/battles/exchange.js';
import { MAP_WIDTH, SQUARE_COUNT } from '../../../../src/games/korea/rules/map.js';
import { factorOf, formatSquare, totalFactor, unmovedUnit } from '../../../../src/games/korea/rules/units.js';
import { koreaMap } from '../../../../src/games/korea/scenarios/map-file.js';
import { lossesSwapping } from '../../../../src/games/korea/ui/screens/choices.js';
import { forEachForeignWord } from '../../../support/foreign-words.js';
import { Players } from '../player.js';

const front = (die: number, more = {}) =>
  new Players({
    blue: 'ARM 24,2; INF 24,3; INF 24,4; INF 34,2',
    red: 'INF 25,2; INF 25,4; INF 35,2; INF 60,3',
    dice: () => die,
    ...more,
  }).type('done');

it('shows the proposed division, with the odds and the chance of each result', () => {
  const { text, labels } = front(1);
  expect(text).toContain('**Battle 1**: 3-1 · 1, 2 v Red 1');
  expect(text).toContain('defenders destroyed 33%, retreat 33% · exchange 33%');
  expect(labels).toEqual(expect.arrayContaining(['Roll battle 1', 'Fight all 3']));
});

it('changes the division by menu or by typing, and goes back to the proposal', () => {
  const players = front(1);
  const proposed = players.position.battles;
  expect(players.choose('Change who', 'Blue 2 turns on Red 2').position.battles).toContainEqual({
    attackers: [2, 3],
    defenders: [102],
  });
  expect(players.choose('Change who', 'Go back').position.battles).toEqual(proposed);
  expect(players.type('4 v 3 1-3 vs. red 1,2').position.battles).toEqual([
    { attackers: [4], defenders: [103] },
    { attackers: [1, 2, 3], defenders: [101, 102] },
  ]);
  expect(players.type('1 v 1').position.battles).toContainEqual({ attackers: [2, 3], defenders: [102] });
  expect(players.refusal('1,2 v 1,2')).toBe('Blue 3 (infantry) is in contact, so it must attack. (Rule 12)');
});

it('offers an attack across a river, with its odds', () => {
  const map = koreaMap();
  const bank = Array.from({ length: SQUARE_COUNT - MAP_WIDTH }, (_, square) => square).find(
    (square) =>
      map.crossesRiver(square, square + MAP_WIDTH) &&
      [square, square + MAP_WIDTH].every((each) => map.terrain(each) === 'open'),
  )!;
  const players = new Players({
    blue: `ARM ${formatSquare(bank)}`,
    red: `INF ${formatSquare(bank + MAP_WIDTH)}`,
  }).type('done');
  expect(players.labels).toContain('End turn');
  expect(players.menu('across a river')!.options).toMatchObject([{ description: 'Makes 1-1' }]);
  expect(players.choose('across a river', 'Blue 1 attacks Red 1').text).toContain(
    'Red 1 doubled by the river',
  );
  expect(players.choose('Change who', 'Blue 1 stays out').position.battles).toEqual([]);
});

it('fights in the order chosen, shows the die, and never goes back', () => {
  const players = front(6).click('Battles').choose('next battle', '4 v Red 3').click('Roll');
  expect(players.text).toMatch(/at 1-1, rolled 6: \*\*Blue 4 destroyed\*\*/);
  expect(players.menu('Change who')).toBeUndefined();
  expect(
    [players.refusal('cancel'), players.refusal('1-3 v 1,2'), players.refusal('1 to 20,2')].map(
      (text) => /Rule (\d+)/.exec(text)?.[1],
    ),
  ).toEqual(['9', '12', '9']);
});

it('keeps each battle’s number through the turn', () => {
  const players = front(1).type('fight 2');
  expect(players.text).toMatch(/🎲 Battle 2 at.*\n.*\*\*Battle 1\*\*/);
  expect(players.click('Battles').text.match(/Battle \d/g)).toEqual(['Battle 1', 'Battle 3']);
  expect(players.click('Back', 'Next').labels).toContain('Roll battle 3');
  expect(players.click('Next').labels).toContain('Roll battle 1');
  expect(players.panel.picture!.description.join(' ').match(/Battle \d/g)).toEqual(['Battle 1', 'Battle 3']);
  expect(korea.ui.suggest(players.view, 'fight').map(({ value }) => value)).toEqual([
    'fight all',
    'fight 1',
    'fight 3',
  ]);
  expect(['fight 2', 'battle 2', 'fight 4'].map((text) => players.refusal(text))).toEqual([
    'Battle 2 has been fought. (Rule 12)',
    'Battle 2 has been fought. (Rule 12)',
    'There is no battle 4. (Rule 12)',
  ]);
  expect(players.choose('next battle', '3: ').click('Roll battle 3').text).toContain('**Battle 1**');
  players.click('Roll battle 1');
  expect(korea.ui.report(players.view)!.match(/Battle \d/g)).toEqual(['Battle 2', 'Battle 3', 'Battle 1']);
  expect(players.state.actions).toEqual(['done', 'fight 2', 'fight 2', 'fight 1']);
});

it('numbers battles that are fought in a row 1, 2 and 3', () => {
  const players = front(1).click('Roll battle 1', 'Roll battle 2', 'Roll battle 3');
  expect(players.position.turn).toBe(1);
});

it('takes the typed battles that are good, and names a word that it did not understand', () => {
  const orders = ['4 v 3', '1 v 1', '2,3 v red 2'];
  forEachForeignWord(
    orders,
    ({ typed, word, others }) => {
      const players = front(1);
      const reply = players.attempt({ id: 'order', values: [typed] });
      expect(reply.ok ? players.note : reply.message).toContain(word);
      expect(players.position).toEqual(
        front(1).type(...(others.length > 0 ? [others.join('; ')] : [])).position,
      );
    },
    { runs: 100 },
  );
  const players = front(1).type('4 v 3; 1 v 2; fight all');
  expect([players.position.battles[0]!.attackers, players.position.fought]).toEqual([[4], []]);
  expect(players.note).toMatch(/`fight all` must be typed by itself.*\(Rule 12\)/s);
});

it.each([
  [4, ['4 v 3', 'fight 1'], ['4 to 32,4', 'retreat 4 sw s', 'accept']],
  [2, ['fight'], ['lose 1', 'lose infantry', 'accept']],
  [1, [], ['fight 2', 'fight all', 'done', 'rivers', 'look Seoul zoom 8']],
])(
  'makes no final choice beside a word that it did not understand, after a roll of %i',
  (die, before, orders) => {
    const players = front(die).type(...before);
    const check = ({ typed, word }: { typed: string; word: string }) => {
      const refusal = players.refusal(typed);
      // A long list of problems is cut short.
      if (!/[;\n]/.test(typed)) expect(refusal).toContain(word);
    };
    forEachForeignWord(orders, check, { runs: 150 });
  },
);

it('reads retreats and losses through chat markup, and takes the later of two retreats', () => {
  const beaten = () => front(4).type('4 v 3', 'fight 1');
  for (const text of [
    '> 1) 4 to 32,4',
    '~~4 to 33,0~~ 4 to 32,4',
    '4: to 32,4 # or 33,0',
    '4 sw s; 4 to 32,4',
  ])
    expect(beaten().type(text).square('blue', 4)).toBe('32,4');
  expect(front(2).type('fight', '1. ||lose 1|| // 2').square('blue', 1)).toBeNull();
});

it('has a retreat one tap away, or any other by menu or by typing', () => {
  const beaten = () => front(4).type('4 v 3', 'fight 1');
  expect(beaten().click('Retreat as shown').square('blue', 4)).toMatch(/^32,/);
  expect(beaten().choose('send 4 to', '33,0').square('blue', 4)).toBe('33,0');
  expect(beaten().type('4 to 32,4').square('blue', 4)).toBe('32,4');
  expect(beaten().type('retreat 4 sw s').square('blue', 4)).toBe('33,4');
  expect(beaten().refusal('4 to 33,2')).toBe(
    'Blue 4 (infantry) cannot retreat to 33,2: a retreat ends two squares away. (Rule 15)',
  );
});

it('has the cheapest exchange one tap away, or any other', () => {
  const survivors = (players: Players) => players.field.unitsOf('blue').map(({ id }) => id);
  expect(survivors(front(2).click('Roll', 'Lose Blue 2'))).toEqual([1, 3, 4]);
  for (const option of ['Keep Blue 2', 'Lose Blue 1']) {
    const players = front(2).click('Roll').choose('other losses', option);
    expect(survivors(players.click('Lose Blue 1'))).toEqual([2, 3, 4]);
  }
  expect(
    ['lose 1', 'lose armour', 'lose infantry', 'done'].map((text) => survivors(front(2).type('fight', text))),
  ).toEqual([
    [2, 3, 4],
    [2, 3, 4],
    [1, 3, 4],
    [1, 3, 4],
  ]);
});

it("every choice in an exchange's menu leaves losses that just pay it", () => {
  const armies = fc.array(fc.constantFrom('INF', 'ARM'), { minLength: 2, maxLength: 6 });
  fc.assert(
    fc.property(armies, fc.nat(), fc.array(fc.nat()), (types, roll, taps) => {
      const attackers = types.map((type, index) => unmovedUnit({ id: index + 1, type, at: index }));
      const owed = 1 + (roll % (totalFactor(attackers) - 1));
      let losses = defaultLosses(attackers, owed);
      for (const tap of taps) {
        const unit = attackers[tap % attackers.length]!;
        const isKept = losses.includes(unit) && totalFactor(attackers) - factorOf(unit) >= owed;
        losses = lossesSwapping(attackers, owed, losses, unit);
        expect([whyNotLosses(losses, owed), losses.includes(unit)]).toEqual([null, !isKept]);
      }
    }),
    { seed: 16 },
  );
});

it('gives all five chances in the menu, uncut', () => {
  const players = new Players({ blue: 'ARM 24,2; INF 34,2', red: 'INF 25,2; INF 35,2' }).type('done');
  expect(players.menu('next battle')!.options[0]!.description).toBe(
    'defenders destroyed 17%, retreat 17% · exchange 33% · attackers retreat 17%, destroyed 17%',
  );
});

it('tells apart two ways of bringing in a defender across a river', () => {
  const { options } = new Players({ scenario: 'pusan' }).type('all attack; done').menu('Change who')!;
  expect(options.map(({ label }) => label)).toEqual([
    '🌊 Blue 20 attacks Red 9 across the river',
    '🌊 Red 9 joins the battle of Blue 20, across the river',
  ]);
});

it('answers an order in the battles with what can be typed there', () => {
  expect(front(1).refusal('all attack')).toMatch(/^Your moves are done.*`fight all`/);
  expect(front(1).type('battle 3').text).toContain('**Battle 3**');
});

it('asks the defender, in a match that is set so', () => {
  const players = front(3, { asks: true });
  players.seat = 'red';
  players.type('look Pusan').click('Jump');
  players.seat = null;
  players.click('Roll');
  expect(players.labels).toContain('Retreat as shown');
  expect([players.side, players.text]).toEqual(['red', expect.stringContaining('**Red 1** must retreat')]);
  expect(players.click('Retreat as shown').side).toBe('blue');
});

it('tells the channel and both players what the turn came to', () => {
  const players = front(1).click('Fight all');
  const report = korea.ui.report(korea.rules.view(players.state, 'public'))!.split('\n');
  expect(report[0]).toBe("**Blue's turn 1.** Blue stood still and fought 3 battles. Losses: Blue 0, Red 3.");
  expect(report[1]).toMatch(
    /^🎲 Battle 1, near \w+ at 3-1, rolled 1: \*\*defenders destroyed\*\*\. Lost: Red 1\.$/,
  );
  const own = '🎲 Blue fought 3 battles: **Red lost 3, Blue 0**.';
  expect(players.text).toContain(own);
  expect(players.type('done').text).toContain(own);
  players.click('Report');
  for (const line of report) expect(players.text).toContain(line);
  expect(
    players.click('Back', 'Map', 'Jump').choose('A battle', 'Fought').uiState.camera?.zoom,
  ).toBeGreaterThanOrEqual(8);
});
