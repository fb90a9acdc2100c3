import { describe, expect, it } from 'vitest';
import { assault } from '../../../src/games/assault/index.js';
import { formatMove, formatSetup } from '../../../src/games/assault/input/notation.js';
import { battleView } from '../../../src/games/assault/rules/match.js';
import { buttonsOf, textOf } from '../../../src/sandbox/index.js';
import { must, randomMatch } from '../../support/games.js';
import { EPHEMERAL, placing } from '../../support/table.js';
import { startWorld } from '../../support/world.js';

describe('a whole match through discord.js', () => {
  it.each([
    { how: 'by buttons', seed: 7, first: 'south', typed: false },
    { how: 'typed', seed: 8, first: 'north', typed: true },
  ] as const)(
    'is played $how, with restarts, while a third person watches',
    async ({ seed, first, typed }) => {
      const battles = randomMatch(seed, first);
      const final = battles.at(-1)!;
      const world = await startWorld({ firstRoll: first === 'south' ? 1 : 2 });
      const table = await placing(world);
      const { sandbox } = world;
      await table.place(table.south, formatSetup(final.setups.south));
      await world.restart();
      await table.place(table.north, formatSetup(final.setups.north));
      const panels = {
        south: await table.click(table.south, table.board, 'My board'),
        north: await table.click(table.north, table.board, 'My board'),
      };

      for (const [ply, move] of final.moves.entries()) {
        const side = battles[ply]!.position.toMove!;
        const player = table[side];
        const after = battles[ply + 1]!;
        if (ply % 25 === 10) await world.restart();
        await world.wait(1000);
        if (typed) panels[side] = await table.move(player, formatMove(move).toLowerCase().replace('-', ' '));
        else {
          const picked = await world.answer(
            player.select(player.message(panels[side].id)!, /piece/, [move.from]),
          );
          const label = new RegExp(`^. (Attack )?${move.to}\\??$`);
          const isShown = buttonsOf(picked).some((button) => label.test(button.label!));
          const moved = await table.click(
            player,
            isShown ? picked : await table.click(player, picked, 'Leaps…'),
            label,
          );
          expect(moved.id).toBe(panels[side].id);
        }
        expect(panels[side].flags & EPHEMERAL).toBeTruthy();
        const shown = sandbox.file(table.board.attachments[0]!);
        expect(
          shown.equals(assault.ui.picture(battleView(after, 'public')).png),
          `public board at ${ply}`,
        ).toBe(true);
      }

      const [board, end, ...rest] = table.publicMessages;
      expect(rest).toEqual([]);
      expect(board!.id).toBe(table.challenge.id);
      const winner = table[final.position.result!.winner!];
      expect(textOf(end!)).toMatch(
        new RegExp(`${winner.name} \\(\\w+\\) \\*\\*wins\\*\\* by holding two objectives`),
      );
      const [picture, record] = end!.attachments.map((attachment) => sandbox.file(attachment));
      expect(picture!.equals(assault.ui.picture(battleView(final, 'all')).png)).toBe(true);
      expect(end!.attachments[1]!.filename).toBe('assault-1.json');
      expect(must(assault.replay(JSON.parse(String(record)))).final).toEqual(final);

      const fights = battles.filter(({ position }) => position.last?.fight);
      expect(fights.length).toBeGreaterThan(3);
      expect(table.thread.slice(0, -1).map((each) => /^Move (\d+) ⚔️/.exec(textOf(each))?.[1])).toEqual(
        fights.map(({ position }) => String(position.ply)),
      );
      const pictures = world.requests.flatMap(
        ({ body }) => JSON.stringify(body ?? null).match(/\{[^{]*"filename":"[^"]*\.png"[^}]*\}/g) ?? [],
      );
      expect(pictures.length).toBeGreaterThan(final.moves.length);
      expect(pictures.filter((attachment) => !JSON.parse(attachment).description)).toEqual([]);
    },
  );
});
