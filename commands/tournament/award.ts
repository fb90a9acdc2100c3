import { ApplicationCommandOptionType } from 'discord.js';
import type { CommandRequest, Subcommand, SuggestRequest } from '../../src/discord/interactions/command.js';
import { actorOf, NOT_YOURS_TO_RUN } from '../../src/discord/interactions/controls/tournament.js';
import { buttonRow } from '../../src/discord/messages/components.js';
import { escapeMarkdown } from '../../src/discord/messages/text.js';
import { standingsButton } from '../../src/discord/messages/tournaments/standings.js';
import {
  boldName,
  indexStandings,
  nameOf,
  type Pairing,
  scoreOf,
} from '../../src/discord/messages/tournaments/words.js';
import type { Suggestion } from '../../src/kit/game.js';
import { allow, type Checked, refuse } from '../../src/lib/checked.js';
import { present, quote } from '../../src/lib/text.js';
import { isUnderWay } from '../../src/matches/summary.js';
import type { Award } from '../../src/matches/tournaments/commands.js';
import { parseMatchNumber } from '../shared/match-option.js';
import { type Fit, findTournaments, fold, isRunByUser, NAME_OPTION, suggestNames } from './which.js';

interface Candidate extends Suggestion {
  readonly pairing: Pairing;
  readonly names: readonly string[];
}

const FITS: Fit[] = ['running', 'over'].map(
  (stage) => (tournament, request) => tournament.stage === stage && isRunByUser(tournament, request),
);

/** Every round's matches, with the undecided first and then the latest. So words that fit one never come to mean another. */
function listCandidates(request: CommandRequest | SuggestRequest): Checked<Candidate[]> {
  const found = findTournaments(request, FITS);
  if (!found.ok) return found;
  if (!found.value.every((tournament) => isRunByUser(tournament, request))) return NOT_YOURS_TO_RUN;
  const all = found.value.flatMap(({ id }) => {
    const tournament = request.host.tournaments.summary(id);
    if (!tournament) return [];
    const names = new Map([...indexStandings(tournament)].map(([number, each]) => [number, nameOf(each)]));
    return tournament.pairings
      .filter(({ second }) => second !== null)
      .map((pairing): Candidate => {
        const pair = [pairing.first, pairing.second].map((number) => names.get(number) ?? '');
        const label = present([
          pairing.playedIn !== null && `#${pairing.playedIn}`,
          `Round ${pairing.round}`,
          pair.join(' vs '),
          pairing.decidedBy && scoreOf(pairing),
          found.value.length > 1 && tournament.name,
        ]);
        return { pairing, names: pair, label: label.join(' · '), value: `id:${id}.${pairing.number}` };
      });
  });
  const rankOf = ({ pairing }: Candidate): number =>
    pairing.decidedBy ? pairing.round : Number.MAX_SAFE_INTEGER;
  return allow(all.sort((one, other) => rankOf(other) - rankOf(one)));
}

function hasWords({ label }: Suggestion, typed: string): boolean {
  const folded = ` ${fold(label)}`;
  return fold(typed)
    .split(' ')
    .every((word) => folded.includes(` ${word}`));
}

function findMatch(request: CommandRequest | SuggestRequest): Checked<Candidate> {
  const typed = request.interaction.options.getString('match') ?? '';
  const all = listCandidates(request);
  if (!all.ok) return all;
  const matchId = /^\s*#?\d+\s*($|·)/.test(typed) ? parseMatchNumber(typed.split('·')[0] ?? '') : null;
  const [only, ...others] = all.value.filter((each) =>
    matchId === null ? each.value === typed || hasWords(each, typed) : each.pairing.playedIn === matchId,
  );
  if (only && others.length === 0) return allow(only);
  return refuse(
    `${only ? 'Several matches fit' : 'The tournament has no match'} ${quote(typed)}. Choose \`match\` from its list, or give the number on its board.`,
  );
}

function resultsOf([first, second]: readonly string[]): (Suggestion & { value: Award })[] {
  return [
    { label: `${first} wins`, value: 'first' },
    { label: `${second} wins`, value: 'second' },
    { label: 'A draw', value: 'draw' },
    { label: 'Neither scores', value: 'neither' },
  ];
}

function run(request: CommandRequest): Promise<void> {
  const match = findMatch(request);
  if (!match.ok) return request.refuse(match);
  const { pairing, names } = match.value;
  const typed = request.interaction.options.getString('result', true);
  const results = resultsOf(names);
  const exact = results.find(({ value }) => value === typed);
  const named = results.filter(({ label }) => [fold(typed), `${fold(typed)} wins`].includes(fold(label)));
  const [result, ...others] = exact
    ? [exact]
    : named.length > 0
      ? named
      : results.filter((each) => hasWords(each, typed));
  if (!result || others.length > 0)
    return request.refuse(
      refuse(`${quote(typed)} is no result of that match. Choose \`result\` from its list.`),
    );
  const command = { type: 'award', pairing: pairing.number, award: result.value } as const;
  const done = request.host.tournaments.execute(pairing.tournamentId, actorOf(request), command);
  if (!done.ok) return request.refuse(done);
  const played = pairing.playedIn === null ? null : request.host.views.summary(pairing.playedIn);
  const own = played && isUnderWay(played) ? ' The match itself goes on, since you are playing in it.' : '';
  return request.say({
    content: `✅ ${boldName(done.value)}, round ${pairing.round}, ${escapeMarkdown(names.join(' vs '))}: **${escapeMarkdown(result.label)}**. The players are told.${own}`,
    rows: [buttonRow(standingsButton(done.value))],
  });
}

export const award: Subcommand = {
  name: 'award',
  description: "Give or correct a match's result. One that is under way is called off",
  options: [
    {
      type: ApplicationCommandOptionType.String,
      name: 'match',
      description: 'Its players, or the number on its board',
      required: true,
      autocomplete: true,
    },
    {
      type: ApplicationCommandOptionType.String,
      name: 'result',
      description: 'Who wins, or a draw, or neither',
      required: true,
      autocomplete: true,
    },
    NAME_OPTION,
  ],
  suggest: {
    name: suggestNames,
    match(request, typed) {
      const all = listCandidates(request);
      return all.ok ? all.value.filter((each) => hasWords(each, typed)) : [];
    },
    result(request, typed) {
      const match = findMatch(request);
      return match.ok ? resultsOf(match.value.names).filter((each) => hasWords(each, typed)) : [];
    },
  },
  run,
};
