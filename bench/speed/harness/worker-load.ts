import { setTimeout as sleep } from 'node:timers/promises';
import { action, formatAction } from '../../../src/discord/interactions/custom-ids.js';
import { viewAction } from '../../../src/discord/interactions/view-ids.js';
import { SECOND } from '../../../src/lib/time.js';
import { playComputer, type SoloOptions, type Waits } from '../../computer-load/player.js';
import type { SeededMatch } from './seeded-match.js';
import type { SeededServer } from './seeded-server.js';

const COMPUTERS = ['easy', 'easy', 'normal', 'normal', 'hard'] as const;
const PAUSE_MS = 10 * SECOND;
const STEP_EVERY_MS = 2 * SECOND;
const GIF_EVERY_STEPS = 20;

export interface WorkDone {
  readonly computerMoves: number;
  readonly frames: number;
  readonly gifs: number;
}

/** Steps through a finished match, and now and then asks for its GIF. */
async function watchReplay(
  { bot: { sandbox } }: SeededServer,
  match: SeededMatch,
  isOn: () => boolean,
): Promise<Omit<WorkDone, 'computerMoves'>> {
  const { matchId, board, movesMade } = match;
  const onlooker = sandbox.addUser({ name: 'onlooker' });
  const asked: Promise<unknown>[] = [];
  for (let step = 0; isOn(); step++) {
    const wanted =
      step % GIF_EVERY_STEPS === 0
        ? action('film', matchId)
        : viewAction(matchId, { viewer: 'all', turn: step % movesMade });
    asked.push(onlooker.press(board, formatAction(wanted)));
    await sleep(STEP_EVERY_MS);
  }
  await Promise.all(asked);
  const files = onlooker
    .messages(board.channel_id)
    .filter(({ interaction_metadata }) => interaction_metadata?.user.id === onlooker.id)
    .flatMap(({ attachments }) => attachments);
  const count = (type: string): number => files.filter(({ content_type }) => content_type === type).length;
  return { frames: count('image/png'), gifs: count('image/gif') };
}

/** Keeps both of the bot's workers busy: a few people play the computer, and one replays `finished`. Gives the way to stop them. */
export function startWorkerLoad(server: SeededServer, finished: SeededMatch): () => Promise<WorkDone> {
  let isOn = true;
  const waits: Waits = { answers: [], replies: [], unanswered: 0 };
  const playing = COMPUTERS.map((level, index) => {
    const options: SoloOptions = {
      name: `solo-${index}`,
      level,
      pauseMs: PAUSE_MS,
      isOn: () => isOn,
    };
    return playComputer(server.bot.sandbox, options, waits);
  });
  const viewing = watchReplay(server, finished, () => isOn);
  const ended = Promise.allSettled([...playing, viewing]);
  return async () => {
    isOn = false;
    await ended;
    return { computerMoves: waits.replies.length, ...(await viewing) };
  };
}
