import type { Level } from '../../kit/computer.js';
import { allow, type Checked, refuse } from '../../lib/checked.js';
import type { TournamentFormat, TournamentRow } from '../../store/tables/tournaments.js';
import type { Requester } from '../commands.js';
import type { Context } from '../context.js';
import { type ChosenTerms, formatTerms } from '../terms.js';
import {
  ENTRY_LIFE_MS,
  LONGEST_TOURNAMENT_NAME,
  MOST_SWISS_ROUNDS,
  MOST_TOURNAMENTS_AN_ORGANISER,
  MOST_TOURNAMENTS_IN_A_SERVER,
} from './limits.js';
import { summariseTournament, type TournamentSummary } from './summary.js';
import { Tournament } from './tournament.js';

/** Where its matches are posted. */
export interface TournamentChannel {
  readonly channelId: string;
  readonly wantsThread: boolean;
  readonly isPrivateThread?: boolean;
}

export interface NewTournament extends TournamentChannel {
  readonly organiser: Requester;
  readonly name: string;
  readonly format: TournamentFormat;
  readonly terms: ChosenTerms;
  readonly guildId: string;
  /** For a Swiss. By default there are enough to leave one player with every win. */
  readonly rounds?: number | null;
  /** Each pairing is two matches, one from each side. */
  readonly playsBothSides?: boolean;
  /** The computer fills an odd place at this level, in place of byes. */
  readonly fillLevel?: Level | null;
}

export function formatChannel({
  channelId,
  wantsThread,
  isPrivateThread,
}: TournamentChannel): Pick<TournamentRow, keyof TournamentChannel> {
  return { channelId, wantsThread: wantsThread ? 1 : 0, isPrivateThread: isPrivateThread ? 1 : 0 };
}

function checkWanted({ name, format, terms, rounds = null, fillLevel }: NewTournament): Checked<null> {
  if (name === '') return refuse('A tournament needs a name.');
  if ([...name].length > LONGEST_TOURNAMENT_NAME)
    return refuse(`That name is too long: the limit is ${LONGEST_TOURNAMENT_NAME} characters.`);
  if (fillLevel && !terms.game.computer) return refuse(`The computer does not play ${terms.game.title}.`);
  if (rounds === null) return allow(null);
  if (format !== 'swiss')
    return refuse('In a round robin everyone meets everyone, so its rounds cannot be chosen.');
  return Number.isInteger(rounds) && rounds >= 1 && rounds <= MOST_SWISS_ROUNDS
    ? allow(null)
    : refuse(`A Swiss has from 1 to ${MOST_SWISS_ROUNDS} rounds.`);
}

function checkRoom(open: readonly TournamentRow[], { name, organiser }: NewTournament): Checked<null> {
  // This also stops a command that is sent again after a lost answer.
  if (open.some((other) => other.name.toLowerCase() === name.toLowerCase()))
    return refuse('A tournament of that name is already open here.');
  if (open.length >= MOST_TOURNAMENTS_IN_A_SERVER)
    return refuse(`${MOST_TOURNAMENTS_IN_A_SERVER} tournaments are open here, which is the limit.`);
  return open.filter(({ organiserId }) => organiserId === organiser.id).length >=
    MOST_TOURNAMENTS_AN_ORGANISER
    ? refuse(`You run ${MOST_TOURNAMENTS_AN_ORGANISER} tournaments here, which is the limit.`)
    : allow(null);
}

/** The organiser does not play unless they join. */
export function createTournament(context: Context, given: NewTournament): Checked<TournamentSummary> {
  const { store, now, uptime } = context;
  const wanted = { ...given, name: given.name.replace(/\s+/g, ' ').trim() };
  const { organiser, name, format, guildId } = wanted;
  const valid = checkWanted(wanted);
  if (!valid.ok) return valid;
  return store.transaction(() => {
    const room = checkRoom(store.tournaments.openIn(guildId), wanted);
    if (!room.ok) return room;
    store.guilds.add(guildId);
    const id = store.tournaments.insert({
      ...formatTerms(wanted.terms),
      ...formatChannel(wanted),
      origin: organiser.requestId,
      guildId,
      name,
      organiserId: organiser.id,
      organiserName: organiser.name,
      format,
      playsBothSides: wanted.playsBothSides ? 1 : 0,
      fillLevel: wanted.fillLevel ?? null,
      rounds: wanted.rounds ?? null,
      stage: 'open',
      reason: null,
      round: 0,
      version: 0,
      dueAt: uptime.now() + ENTRY_LIFE_MS,
      createdAt: now(),
      endedAt: null,
    });
    const tournament = new Tournament(context, id);
    tournament.emit({ type: 'created' });
    return allow(summariseTournament(tournament));
  });
}
