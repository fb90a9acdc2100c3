import { type Action, parseAction, type Verb } from '../actions.js';
import type { Request } from '../request.js';
import { accept, dismiss } from './challenge.js';
import {
  answer,
  askToResign,
  lower,
  more,
  offer,
  press,
  record,
  resign,
  rules,
  UNKNOWN_CONTROL,
} from './match.js';
import { rematch } from './rematch.js';
import { film, view } from './replay.js';

type Handler = (request: Request, action: Action, values: readonly string[]) => Promise<void>;

function forget(request: Request): Promise<void> {
  request.host.profiles.forget(request.user.id);
  return request.say({
    content:
      'Done. I no longer hold your id, name, settings or ratings. Messages already posted in Discord stay until someone deletes them there.',
  });
}

const HANDLERS: Record<Verb, Handler> = {
  accept,
  decline: dismiss,
  cancel: dismiss,
  board: (request, { matchId }) => request.showBoard(matchId),
  press,
  more,
  resign: askToResign,
  'resign-confirmed': resign,
  offer,
  answer,
  lower,
  record,
  rules,
  choose: (request, _, [chosen = '']) => performId(request, chosen, []),
  view,
  film,
  rematch,
  forget,
  keep: (request) => request.say({ content: 'Nothing was erased.' }),
};

export function perform(request: Request, action: Action, values: readonly string[] = []): Promise<void> {
  return HANDLERS[action.verb](request, action, values);
}

export function performId(request: Request, customId: string, values: readonly string[]): Promise<void> {
  const action = parseAction(customId);
  return action ? perform(request, action, values) : request.refuse(UNKNOWN_CONTROL);
}
