import type { Picture } from '../../../src/kit/render/picture.js';
import { sideOfRole } from '../../../src/kit/roles.js';
import type { Table } from '../table.js';
import type { CarefulMatch } from './careful-match.js';
import { digest, type Sent } from './wiretap.js';

/** Base64 of "interaction:", with which every interaction token of the sandbox begins. */
const INTERACTION_TOKEN = 'aW50ZXJhY3Rpb246';
const WRITTEN_ARMY = /(?:(?:[1-5][GI]|TK|SC|SN)\W{0,3}){19}(?:[1-5][GI]|TK|SC|SN)/g;

/** Drawing is most of the audit's work, so only the pictures with the same alt text are drawn at first. */
function isAmong(pictures: readonly Picture[], sent: Sent['pictures'][number]): boolean {
  const isIt = ({ png }: Picture): boolean => digest(png) === sent.digest;
  return pictures.filter(({ alt }) => alt === sent.alt).some(isIt) || pictures.some(isIt);
}

/** Checks the messages of one match against what their audiences' own views give. */
export class LeakCheck {
  /** Whom each seat's controls were first sent to. */
  readonly #holders = new Map<string, string>();

  constructor(
    private readonly table: Table,
    private readonly careful: CarefulMatch,
    private readonly endedAt: number | null,
  ) {}

  /** Refused and failed requests count too, since only luck kept them from being seen. */
  describeLeak(sent: Sent): string | null {
    const player = this.table.players.find(({ user }) => user.id === sent.audience);
    if (!player && sent.audience !== 'public') return `a stranger was sent part of it by ${sent.route}`;
    const viewer = player?.role ?? 'public';
    const leak =
      this.#findPanel(sent, viewer) ?? this.#findText(sent, viewer) ?? this.#findFile(sent, viewer);
    return leak && `${viewer} was sent ${leak}, by ${sent.route}: ${JSON.stringify(sent.text)}`;
  }

  #findPanel({ audience, seats, text }: Sent, viewer: string): string | null {
    const { game } = this.table.plan;
    for (const seat of seats) {
      if (!this.#holders.has(seat) && viewer !== 'public') this.#holders.set(seat, audience);
      if (this.#holders.get(seat) !== audience) return `the controls of ${seat}`;
    }
    const side = game.rules.seats.find((each) => text.includes(` · you are ${game.seatName(each)},`));
    return side && side !== sideOfRole(viewer) ? `the panel of ${side}` : null;
  }

  #findText({ text }: Sent, viewer: string): string | null {
    const typed = this.table.inputs.flatMap(({ player, input }) =>
      player.role === viewer ? input.values : [],
    );
    if (text.match(WRITTEN_ARMY)?.some((army) => !typed.includes(army))) return 'an army';
    if (!this.careful.agrees) return null;
    const readersOf = (line: string): string[] =>
      [...this.careful.entitlements].flatMap(([reader, { lines }]) => (lines.has(line) ? [reader] : []));
    const secret = text.split('\n').find((line) => {
      const readers = readersOf(line);
      return line !== '' && readers.length > 0 && !readers.includes(viewer) && !readers.includes('public');
    });
    return secret ? `a line that only another's view gives, "${secret}"` : null;
  }

  #findFile({ hasRecord, pictures, at }: Sent, viewer: string): string | null {
    if (hasRecord && at < (this.endedAt ?? Infinity)) return 'the record, before the end';
    if (!this.careful.agrees) return null;
    const allowed = hasRecord
      ? [this.table.plan.game.ui.picture(this.careful.viewOf('all'))]
      : [viewer, 'public'].flatMap((each) => this.careful.entitlements.get(each)?.pictures ?? []);
    const stray = pictures.find((picture) => !isAmong(allowed, picture));
    return stray ? `a picture that no view of theirs gives ("${stray.alt}")` : null;
  }
}

/** Every board, panel and record names its match, so those that do not cannot be checked. Standings name their tournament. */
export function findUnnamed(heard: readonly Sent[], tournaments: readonly { name: string }[]): string[] {
  const hasBoard = ({ pictures, text }: Sent): boolean =>
    pictures.length > 0 && !tournaments.some(({ name }) => text.includes(name));
  return heard
    .filter((sent) => sent.hasRecord || sent.seats.length > 0 || hasBoard(sent))
    .map(({ route, text }) => `${route} sent part of a match without naming it: ${JSON.stringify(text)}`);
}

export function findLogLeaks(output: string, botToken: string): string[] {
  return output
    .split('\n')
    .filter((line) => line.includes(botToken) || line.includes(INTERACTION_TOKEN) || line.match(WRITTEN_ARMY))
    .map(() => 'The log holds a token or an army');
}
