import { holderOf } from '../../kit/roles.js';
import { countOf, listOf } from '../../lib/text.js';
import { type MatchInfo, type PlayerInfo, playerAt, playersOn } from '../../matches/info.js';
import { textName } from './text.js';

/** How a message refers to a player: by name, or by mention if it pings them. */
export type Namer = (player: PlayerInfo) => string;

/** A team is known by its first person, so that it fits in a label. */
function briefly(players: readonly PlayerInfo[], name: Namer): string {
  const [first, ...rest] = players.filter(({ isComputer }) => !isComputer);
  if (!first) return players.map(name).join();
  if (rest.length > 0) return `${name(first)} and ${countOf(rest.length, 'other')}`;
  return players.length > 1 ? `${name(first)} and the computer` : name(first);
}

function sidesOf({ players }: MatchInfo): string[] {
  return [...new Set(players.map(({ side }) => side))];
}

export function opponentsOf(info: MatchInfo, seat: string, name: Namer = textName): string {
  const own = playerAt(info, seat)?.side;
  return briefly(
    info.players.filter(({ side }) => side !== own),
    name,
  );
}

export function withSide(info: MatchInfo, side: string, name: Namer): string {
  return `${listOf(playersOn(info, side).map(name))} (${info.game.seatName(side)})`;
}

/** `Alice vs Bob`. */
export function rivals(info: MatchInfo, name: Namer): string {
  return sidesOf(info)
    .map((side) => briefly(playersOn(info, side), name))
    .join(' vs ');
}

/** `Alice (South) vs Bob (North)`. */
export function rivalsWithSides(info: MatchInfo, name: Namer): string {
  return sidesOf(info)
    .map((side) => `${briefly(playersOn(info, side), name)} (${info.game.seatName(side)})`)
    .join(' vs ');
}

/** Who has which posts of a side, in a team match. */
export function crewLine(info: MatchInfo, side: string, name: Namer): string {
  const crew = playersOn(info, side).map((player) => {
    const held = info.team?.posts.filter((post) => holderOf(info.players, post) === player) ?? [];
    return `${name(player)}: ${held.map((post) => post.name).join(', ')}`;
  });
  return `**${info.game.seatName(side)}** · ${crew.join(' · ')}`;
}
