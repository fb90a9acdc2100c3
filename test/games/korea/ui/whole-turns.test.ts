import { expect, it } from 'vitest';
import { korea } from '../../../../src/games/korea/index.js';
import { isMenu } from '../../../../src/kit/ui/panel.js';
import { must, seededRandom } from '../../../support/games.js';
import { Players, seededDice } from '../player.js';

it('a turn of the full war takes at most ten interactions, by buttons alone', () => {
  const players = new Players({ dice: seededDice(1) });
  const counts: number[] = [];
  for (let turn = 0; turn < 8; turn++) {
    const before = players.interactions;
    if (turn < 2) {
      players.choose('Give an order', 'All ·').choose('Choose a goal', 'Attack where the odds are good');
      players
        .choose('Add or change', 'All marines')
        .choose('Choose a goal', turn === 0 ? 'Wonsan' : 'Kangnung')
        .click('By sea');
    }
    players.click('done');
    if (players.position.turn === turn)
      players.click(players.position.battles.length > 0 ? 'Fight a' : 'End turn');
    expect(players.position.turn).toBe(turn + 1);
    if (turn < 2) expect(players.position.accounts.at(-1)!.moved.length).toBeGreaterThan(70);
    counts.push(players.interactions - before);
  }
  expect(players.state.rolls.length).toBeGreaterThan(5);
  expect(Math.max(...counts)).toBeLessThanOrEqual(10);
  expect(Math.max(...counts.slice(2))).toBe(2);
});

it.each([
  ['pusan', 1],
  ['pusan', 2],
  ['inchon', 3],
])('pressing at random in %s (seed %i) reaches the end, and its record replays', (scenario, seed) => {
  const random = seededRandom(seed);
  const players = new Players({ scenario, dice: seededDice(seed), asks: seed !== 1 });
  for (let presses = 0; !players.position.result && presses < 3000; presses++) {
    const { rows, aside } = players.panel;
    const controls = [...rows.flat(), ...(aside ? [aside] : [])].filter(({ disabled }) => !disabled);
    // Looking about is picked less often, or a match would take all day.
    const keen = controls.filter((control) => !control.anyStep || 'options' in control);
    const pool = keen.length > 0 && random(4) > 0 ? keen : controls;
    const control = pool[random(pool.length)]!;
    const menu = rows.filter(isMenu).find((row) => row === control);
    const values = menu ? [menu.options[random(random(2) ? menu.options.length : 1)]!.value] : [];
    const outcome = players.attempt({ id: control.input, values });
    // A goal can be out of a unit's power. Every other control on offer works.
    if (!control.input.startsWith('send')) must(outcome);
  }
  expect(players.position.result).not.toBeNull();
  expect(must(korea.replay(korea.toRecord(players.state))).final).toEqual(players.state);
  expect(players.panel.picture!.alt).not.toBe('');
});
