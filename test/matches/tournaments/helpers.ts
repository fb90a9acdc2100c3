import type { MatchSummary } from '../../../src/matches/summary.js';
import type { NewTournament } from '../../../src/matches/tournaments/create.js';
import { must } from '../../support/games.js';
import type { startHost } from '../../support/hosted-match.js';
import { openTournament } from '../../support/hosted-tournament.js';
import { NORTH_ARMY, SOUTH_ARMY } from '../../support/table.js';

export const peopleIn = ({ players }: MatchSummary) => players.flatMap(({ userId }) => userId ?? []);

/** A tournament whose first matches have begun. Each letter is a player. */
export async function startCup(
  letters: string,
  wanted: Partial<NewTournament> = {},
  started?: ReturnType<typeof startHost>,
) {
  const cup = openTournament([...letters], wanted, started);
  must(cup.send(wanted.organiser?.id ?? 'organiser', { type: 'start' }));
  const matches = await cup.settle();
  const type = ({ id }: MatchSummary, who: string, input: string, ...values: string[]) =>
    must(
      cup.host.execute(id, cup.requester(who), {
        type: 'press',
        source: { kind: 'command' },
        step: null,
        input: { id: input, values },
      }),
    );
  const standingOf = (who: string) => cup.summary().standings.find(({ entrant }) => entrant.userId === who)!;
  return {
    ...cup,
    matches,
    match: matches[0]!,
    /** The people of the first match, with the game's first side first. */
    first: peopleIn(matches[0]!)[0]!,
    second: peopleIn(matches[0]!)[1]!,
    type,
    standingOf,
    latest: ({ id }: MatchSummary) => cup.host.views.summary(id)!,
    /** How each of a person's pairings went, and whether they have gone. */
    recordOf: (who: string) => [
      ...standingOf(who).meetings.map(({ decidedBy, points }) => `${decidedBy} ${points}`),
      standingOf(who).entrant.departure,
    ],
    /** For a match of Assault. */
    place(match: MatchSummary, who: string) {
      type(match, who, 'army', peopleIn(match)[0] === who ? SOUTH_ARMY : NORTH_ARMY);
      type(match, who, 'ready');
    },
    /** Lets deadlines pass until the match has ended. */
    outwait({ id }: MatchSummary, meanwhile = () => {}) {
      for (let match = cup.host.views.summary(id)!; !match.result; match = cup.host.views.summary(id)!) {
        meanwhile();
        const { players } = cup.host.views.summary(id)!;
        cup.wait(Math.min(...players.flatMap(({ deadline }) => deadline ?? [])) - cup.host.now());
      }
    },
    /** In each match the later letter resigns. */
    async playOut() {
      for (let open = await cup.settle(); open.length > 0; open = await cup.settle())
        for (const match of open) cup.resign(match, peopleIn(match).sort().at(-1)!);
    },
  };
}
