import type { Action } from '../custom-ids.js';
import type { Request } from '../request.js';
import { UNKNOWN_CONTROL } from './match.js';

export function learn(request: Request, { args: [gameId] }: Action): Promise<void> {
  const { host, user, interaction } = request;
  const game = host.games.find(({ id }) => id === gameId);
  if (!game?.lesson) return request.refuse(UNKNOWN_CONTROL);
  const started = host.challenge({
    game,
    pace: 'untimed',
    settings: game.lesson.settings,
    side: game.lesson.side,
    practice: 'lesson',
    level: 'easy',
    requestId: user.requestId,
    challenger: user,
    invitedId: null,
    guildId: null,
    channelId: interaction.channelId ?? '',
    wantsThread: false,
  });
  return started.ok ? request.showBoard(started.value.id) : request.refuse(started);
}
