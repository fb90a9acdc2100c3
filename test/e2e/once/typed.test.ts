import { describe, expect, it } from 'vitest';
import { COMMANDS } from '../../../commands/index.js';
import { textOf } from '../../../src/sandbox/index.js';
import { type GameId, startDuel, TYPED_IN, textInForm } from '../../support/duel.js';
import { labelsOf } from '../../support/table.js';

describe.each([
  ['assault', 'B2-B3 banana'],
  ['navy', 'Hancock move B8 C8; Atlantica banana sc; ready'],
  ['korea', '1 advance; 2 banana advance; done'],
  ['shiloh', 'Cleburne hold; Bragg banana hold; ready'],
  ['company', '1 seize F6; 2 banana advance F7; ready'],
] as const)('in %s', (game, typed) => {
  it('an unknown word is named, holds the turn, and is corrected without typing it all again', async () => {
    const duel = await startDuel(game);
    const answer = await duel.type(typed);
    expect(textOf(answer)).toContain('`banana`');
    expect(duel.info.turn).toBe(0);

    const form = await duel.openForm(answer, 'Edit text');
    expect(textInForm(form)).toBe(typed);
    const mended = await duel.world.answer(duel.player.submit(form, { text: typed.replace('banana', '') }));
    expect(textOf(mended)).not.toMatch(/🚫|left out/);
    expect(labelsOf(mended)).not.toContain('Edit text');
    expect(duel.info.turn).toBeGreaterThan(0);
  });

  it('what is struck out is not obeyed, and the answer says so', async () => {
    const duel = await startDuel(game);
    const kept = typed.split(/;| banana/)[0];
    const answer = await duel.type(`${kept} ~~; ready; done~~ // G9`);
    expect(textOf(answer)).toContain('Skipped, as struck out or a comment: `; ready; done · G9`');
    expect(duel.info.turn).toBe(game === 'assault' ? 2 : 0);
  });
});

it.each([
  ['shiloh', 'Cleburne change to H5; ready', 'change'],
  ['shiloh', 'Cleburne reset; ready', 'reset'],
  ['company', '1 flee; ready', 'flee'],
  ['navy', 'Hancock attach Franklin; ready', 'attach'],
] as const)('a real word is not corrected into an order of %s: %s', async (game, typed, word) => {
  const duel = await startDuel(game);
  expect(textOf(await duel.type(typed))).toMatch(new RegExp(`^🚫.*\`[^\`]*${word}`, 's'));
  expect(duel.info.turn).toBe(0);
});

it('a pasted command is read without its name, and a ship before a colon is not taken for an option', async () => {
  const duel = await startDuel('navy');
  await duel.tap(await duel.command('board'), 'Hancock');
  for (const typed of ['/navy orders Atlantica: move south 2', '/navy orders orders:Atlantica sc'])
    expect(textOf(await duel.type(typed))).toMatch(/^Orders taken for Atlantica\./m);
});

it('a mistyped look does not push out the orders that wait to be corrected', async () => {
  const duel = await startDuel('korea');
  await duel.type('1 advance; 2 banana advance');
  expect(labelsOf(await duel.command('look', { at: 'Xyzzy' }))).toEqual(['My board']);
  expect(textInForm(await duel.openForm(await duel.command('board'), 'Edit text'))).toContain('banana');
});

it('erasing a person erases the text that was kept for them', async () => {
  const duel = await startDuel('navy', { againstPerson: true });
  await duel.type('one ripe banana');
  const kept = () => duel.world.store.matches.seats(duel.id)[0]!.inputs;
  expect(kept()).toContain('banana');
  duel.world.host.profiles.forget(duel.player.id);
  expect(kept()).toBeNull();
});

describe("a suggestion's label, sent in place of its value,", () => {
  it.each(Object.keys(TYPED_IN) as GameId[])(
    'gives the same answer in every autocomplete of %s',
    async (game) => {
      const [byValue, byLabel] = [await startDuel(game), await startDuel(game)];
      const { world, player } = byValue;
      const { subcommands } = COMMANDS.find(({ name }) => name === game)!;
      const own = subcommands.filter(({ name }) =>
        [TYPED_IN[game][0], 'look', 'board', 'replay', 'settings'].includes(name),
      );
      let described = 0;
      for (const { name, suggest = {}, options = [] } of own) {
        for (const option of Object.keys(suggest).filter(
          (each) => each !== 'match' || options.length < 2 || name === 'replay',
        )) {
          let typed = '';
          for (let depth = 0; depth < 3; depth++) {
            const choices = await world.does(
              player.autocomplete(world.channel, `${game} ${name}`, { [option]: typed }, option),
            );
            const sample = choices.filter((_, index) => index % 6 === 0);
            for (const { name: label, value } of sample) {
              const answers: string[] = [];
              for (const [duel, sent] of [
                [byValue, value],
                [byLabel, label],
              ] as const) {
                await duel.world.wait(1000);
                const { message } = await duel.world.does(
                  duel.player.command(world.channel, `${game} ${name}`, { [option]: sent }),
                );
                answers.push(textOf(message!).replace(/\d{17,}/g, ''));
              }
              described += Number(label !== value);
              expect(answers[1], label).toBe(answers[0]);
            }
            typed = `${choices.at(-1)?.value ?? ''} `;
          }
        }
      }
      expect(described).toBeGreaterThan(0);
    },
  );

  it('keeps what was typed after it, and text that only looks like one is not cut', async () => {
    const duel = await startDuel('korea');
    const { world, player } = duel;
    const choices = await world.does(
      player.autocomplete(world.channel, 'korea order', { orders: 'all adv' }, 'orders'),
    );
    const { name } = choices.find((choice) => choice.name.startsWith('all advance · '))!;
    expect(textOf(await duel.type(`${name}; banana`))).toMatch(/left out:\n⚠️[^\n]*`banana`[^\n]*\n(?!⚠️)/);
    expect(textOf(await duel.type('1 advance · banana'))).toContain('`banana`');
  });
});
