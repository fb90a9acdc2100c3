import { setTimeout as sleep } from 'node:timers/promises';
import { action, formatAction } from '../../src/discord/actions.js';
import { viewAction } from '../../src/discord/messages/components.js';
import { SECOND } from '../../src/games/clock.js';
import type { Sandbox } from '../../src/sandbox/index.js';
import type { Table } from './table.js';

const STEP_EVERY_MS = 2 * SECOND;
const FILM_EVERY_STEPS = 20;

/** What an onlooker was sent. */
export interface Viewing {
  stills: number;
  films: number;
}

/** Steps through a finished match until `endsAt`, and now and then asks for its GIF. */
export async function lookBack(sandbox: Sandbox, table: Table, endsAt: number): Promise<Viewing> {
  const { matchId, board, movesMade } = table;
  const onlooker = sandbox.addUser({ name: 'onlooker' });
  const asked: Promise<unknown>[] = [];
  for (let step = 0; performance.now() < endsAt; step++) {
    const wanted =
      step % FILM_EVERY_STEPS === 0 ? action('film', matchId) : viewAction(matchId, 'all', step % movesMade);
    asked.push(onlooker.press(board, formatAction(wanted)));
    await sleep(STEP_EVERY_MS);
  }
  await Promise.all(asked);
  const files = onlooker
    .messages(board.channel_id)
    .filter(({ interaction_metadata }) => interaction_metadata?.user.id === onlooker.id)
    .flatMap(({ attachments }) => attachments);
  const count = (type: string): number => files.filter(({ content_type }) => content_type === type).length;
  return { stills: count('image/png'), films: count('image/gif') };
}
