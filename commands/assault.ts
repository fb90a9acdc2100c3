import { ApplicationCommandOptionType } from 'discord.js';
import type { Command, Subcommand, SuggestRequest } from '../src/discord/command.js';
import { opponentsOf } from '../src/discord/messages/players.js';
import { labelName } from '../src/discord/messages/text.js';
import { assault as game } from '../src/games/assault/index.js';
import { MOST_ORDERS, TOO_MANY_ORDERS } from '../src/games/assault/march/plan.js';
import {
  formatMove,
  orderWordOf,
  parseMove,
  parseOrders,
  parseSetup,
} from '../src/games/assault/notation.js';
import { MOST_SUGGESTIONS } from '../src/games/face.js';
import type { Suggestion } from '../src/games/game.js';
import { playerIn } from '../src/matches/info.js';
import { gameCommand } from './shared/index.js';
import { candidatesFor, MATCH_OPTION, suggestMatches, typeInto } from './shared/match-option.js';

/** Where several matches could be meant, a suggested move names its own: `C2-C3 #12`. */
function splitMatch(typed: string): { written: string; named: string | null } {
  const tag = /#\d+/.exec(typed);
  return { written: tag ? typed.slice(0, tag.index) : typed, named: tag?.[0] ?? null };
}

function suggestMoves(request: SuggestRequest, typed: string): Suggestion[] {
  const { host, user } = request;
  const { written, named } = splitMatch(typed);
  const candidates = candidatesFor(request, { game, stage: 'play', named });
  if (!candidates.ok) return [];
  const waiting = candidates.value
    .filter((info) => playerIn(info, user.id)?.waiting)
    .slice(0, MOST_SUGGESTIONS);
  return waiting.flatMap((info) => {
    const moves = host.views.suggestions(info.id, user.id, written);
    if (candidates.value.length === 1 && !named) return moves;
    const opponent = opponentsOf(info, playerIn(info, user.id)?.seat ?? '', labelName);
    return moves.slice(0, Math.floor(MOST_SUGGESTIONS / waiting.length)).map(({ label, value }) => ({
      label: `${label} · #${info.id} vs ${opponent}`,
      value: `${value} #${info.id}`,
    }));
  });
}

const move: Subcommand = {
  name: 'move',
  description: 'Make a move by typing it',
  options: [
    {
      type: ApplicationCommandOptionType.String,
      name: 'move',
      description: 'From and to, such as C2-C3',
      required: true,
      autocomplete: true,
    },
    MATCH_OPTION,
  ],
  suggest: { move: suggestMoves, match: suggestMatches(game) },
  run(request) {
    const { written, named } = splitMatch(request.interaction.options.getString('move', true));
    const parsed = parseMove(written);
    if (!parsed.ok) return request.refuse(parsed);
    return typeInto(request, { game, stage: 'play', named }, `move ${formatMove(parsed.value)}`);
  },
};

const march: Subcommand = {
  name: 'march',
  description: 'See, add to or cancel the orders that I play for you',
  options: [
    {
      type: ApplicationCommandOptionType.String,
      name: 'orders',
      description: "Each piece's hex and its goal, such as C2-C6, D2-D7. Or stop, go, undo, cancel",
    },
    MATCH_OPTION,
  ],
  suggest: { match: suggestMatches(game) },
  run(request) {
    const { written, named } = splitMatch(request.interaction.options.getString('orders') ?? '');
    const target = { game, stage: 'play', named } as const;
    const word = written.trim() === '' ? 'orders' : orderWordOf(written);
    if (word) return typeInto(request, target, word);
    // Only a short form of the orders fits in a menu that asks which match is meant.
    const parsed = parseOrders(written);
    if (!parsed.ok) return request.refuse(parsed);
    if (parsed.value.length > MOST_ORDERS) return request.refuse(TOO_MANY_ORDERS);
    return typeInto(request, target, `march ${parsed.value.map(({ from, to }) => from + to).join('')}`);
  },
};

const setup: Subcommand = {
  name: 'setup',
  description: 'Paste an army',
  options: [
    {
      type: ApplicationCommandOptionType.String,
      name: 'army',
      description: 'Twenty codes: the front row, then the back row, from your left (5G…1G TK 4I…1I SC SN)',
      required: true,
    },
    MATCH_OPTION,
  ],
  suggest: { match: suggestMatches(game) },
  run(request) {
    const parsed = parseSetup(request.interaction.options.getString('army', true));
    if (!parsed.ok) return request.refuse(parsed);
    return typeInto(request, { game, stage: 'setup' }, `army ${parsed.value.join('')}`);
  },
};

export const assault: Command = gameCommand(game, 'A fog-of-war wargame for two', [move, march, setup]);
