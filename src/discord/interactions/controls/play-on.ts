import { parseLevel } from '../../../kit/computer.js';
import { allow, type Checked } from '../../../lib/checked.js';
import type { Challenge } from '../../../matches/challenges.js';
import type { Frame } from '../../../matches/replays/index.js';
import { playerAt } from '../../../matches/summary.js';
import { button, buttonRow } from '../../messages/components.js';
import {
  type Asker,
  BOTH_SIDES,
  type PlayOnChoices,
  parseChoices,
  playOnMessage,
  START,
  termsAt,
} from '../../messages/replay/play-on.js';
import { checkPlace, inPrivate, showNewPanel } from '../../play/start.js';
import type { Action } from '../custom-ids.js';
import { deferUnlessQuick } from '../private-reply.js';
import type { Request } from '../request.js';
import { viewAction } from '../view-ids.js';
import { UNKNOWN_CONTROL } from './match.js';
import { bothSidesTerms } from './practice.js';
import { onlookerOf } from './replay.js';

async function buildChallenge(
  request: Request,
  { match }: Frame,
  { side, opponent, pace }: PlayOnChoices,
): Promise<Checked<Challenge>> {
  const { user } = request;
  const { game, settings } = match;
  if (opponent === BOTH_SIDES) return allow({ ...bothSidesTerms(request), game, settings });
  const level = parseLevel(opponent);
  // As from `/play`, a match against the computer is private: its board would push the panel off a phone's screen.
  const channel = level ? allow(inPrivate(request)) : await checkPlace(request);
  if (!channel.ok) return channel;
  const invited = playerAt(match, opponent);
  return allow({
    ...termsAt(match, pace),
    ...channel.value,
    side,
    requestId: user.requestId,
    challenger: user,
    level,
    invitedId: invited?.userId ?? null,
    invitedName: invited?.name,
  });
}

async function start(request: Request, frame: Frame, choices: PlayOnChoices): Promise<void> {
  const { host, interaction } = request;
  const { match, turn } = frame;
  const challenge = await deferUnlessQuick(interaction, buildChallenge(request, frame, choices));
  const started = challenge.ok
    ? await deferUnlessQuick(
        interaction,
        host.replays.playOn(match.id, onlookerOf(request), turn, challenge.value),
      )
    : challenge;
  const back = buttonRow(button('◀ Replay', viewAction(match.id, { turn })));
  return started.ok ? showNewPanel(request, started.value, null) : request.refuse(started, [back]);
}

export async function playOn(
  request: Request,
  { matchId, args: [turn = '', ...chosen] }: Action,
): Promise<void> {
  const { host, user, interaction } = request;
  if (!/^\d{1,9}$/.test(turn)) return request.refuse(UNKNOWN_CONTROL);
  const found = host.replays.frameToPlayOn(matchId, onlookerOf(request), Number(turn));
  const frame = await deferUnlessQuick(interaction, found);
  if (!frame.ok) return request.refuse(frame);
  const asker: Asker = { userId: user.id, guildId: interaction.guildId };
  const choices = parseChoices(frame.value, asker, chosen);
  // A choice that no longer stands, such as a person who has since been erased, is asked again.
  const isChosen = [choices.side, choices.opponent, choices.pace, START].join() === chosen.join();
  if (isChosen) return start(request, frame.value, choices);
  return request.say(playOnMessage(frame.value, asker, choices, request.display));
}
