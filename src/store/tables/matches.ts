import type { Sql } from '../sql.js';

export type Stage = 'challenge' | 'setup' | 'play' | 'over' | 'void';
export type OfferKind = 'draw' | 'pause' | 'resume' | 'extend';
/** How an offer ended without being accepted or taken back. */
export type OfferEnding = 'declined' | 'lapsed';
export type Flag = 0 | 1;
/** Why a finished match between people changed no rating. */
export type Unrated = 'exhibition' | 'abandoned' | 'short' | 'repeated' | 'teams' | 'removed' | 'played-on';

/** A match that one person plays in private. */
export type Practice = 'lesson' | 'both-sides';

/** What is played, and how fast. */
export interface StoredTerms {
  readonly game: string;
  readonly pace: string;
  readonly settings: string;
  readonly turnMs: number | null;
  readonly startMs: number | null;
  readonly incrementMs: number | null;
}

export interface MatchRow extends StoredTerms {
  readonly id: number;
  /** The id of the request that made the match. */
  readonly origin: string;
  readonly rulesVersion: number;
  readonly practice: Practice | null;
  readonly tournamentId: number | null;
  /** The finished match that it plays on from, and after how many turns. */
  readonly sourceId: number | null;
  readonly sourceTurn: number | null;
  readonly lobbyLevel: string | null;
  readonly isExhibition: Flag;
  readonly rematchOf: number | null;
  readonly createdAt: number;
  stage: Stage;
  invitedId: string | null;
  invitedName: string | null;
  version: number;
  turn: number;
  offerKind: OfferKind | null;
  offerSeat: string | null;
  offerNumber: number;
  closedOfferKind: OfferKind | null;
  closedOfferAs: OfferEnding | null;
  pausedUntil: number | null;
  dueAt: number | null;
  winner: string | null;
  reason: string | null;
  unrated: Unrated | null;
  endedAt: number | null;
}

export interface SeatRow {
  readonly matchId: number;
  /** Names the seat within its match. Outside a lobby's match or a lesson, it is the side. */
  readonly seat: string;
  readonly place: number;
  role: string;
  userId: string | null;
  name: string | null;
  readonly level: string | null;
  tips: string | null;
  isOpen: Flag;
  uiState: string | null;
  missedEvents: string | null;
  /** When the player last asked for their board. */
  lookedAt: number;
  inputs: string | null;
  edits: number;
  opening: string | null;
  waiting: Flag;
  bankMs: number;
  runningSince: number | null;
  remindBelowMs: number | null;
  silentTurns: number;
  /** `expected` once this turn has awaited the person, and `counted` once it has had their input or been missed. */
  attendance: 'free' | 'expected' | 'counted';
  absentMs: number;
  absentSince: number | null;
  isAway: Flag;
  agreedOffer: number;
  drawBarredUntil: number;
  pauseBarredUntil: number;
}

export type MatchProgress = Pick<MatchRow, 'stage' | 'turn' | 'version'>;

/** Enough to count an open match, or to choose it for a list, without loading it. */
export interface MatchListing extends Pick<MatchRow, 'id' | 'stage'> {
  readonly channelId: string;
}

function changedColumns<Row extends object>(before: Row, after: Row): Partial<Row> | null {
  const changed: Partial<Row> = {};
  for (const name in after) if (before[name] !== after[name]) changed[name] = after[name];
  return Object.keys(changed).length > 0 ? changed : null;
}

export class Matches {
  /** Tells the journal, since no column shows that a turn was extended. */
  noteExtension = (_matchId: number): void => {};

  constructor(private readonly sql: Sql) {}

  insert(row: Omit<MatchRow, 'id'>): MatchRow {
    return { ...row, id: this.sql.insert<MatchRow>('matches', row) };
  }

  insertSeat(row: SeatRow): void {
    this.sql.insert<SeatRow>('seats', row);
  }

  /** With all that belongs to it. */
  delete(id: number): void {
    this.sql.run('DELETE FROM matches WHERE id = ?', id);
  }

  deleteSeat({ matchId, seat }: SeatRow): void {
    this.sql.run('DELETE FROM seats WHERE matchId = ? AND seat = ?', matchId, seat);
  }

  get(id: number): MatchRow | null {
    return this.sql.get('SELECT * FROM matches WHERE id = ?', id);
  }

  seats(matchId: number): SeatRow[] {
    return this.sql.all('SELECT * FROM seats WHERE matchId = ? ORDER BY place', matchId);
  }

  progress(id: number): MatchProgress | null {
    return this.sql.get('SELECT stage, turn, version FROM matches WHERE id = ?', id);
  }

  /** As `Match.seatOf`. */
  seatOf(matchId: number, userId: string): SeatRow | null {
    // The plus sign keeps SQLite from reading all the person's seats, by the index on userId.
    return this.sql.get(
      'SELECT * FROM seats WHERE matchId = ? AND +userId = ? ORDER BY waiting DESC, place',
      matchId,
      userId,
    );
  }

  /** Writes only what differs, so that a refused request needs no room on the disk. */
  update(before: MatchRow, after: MatchRow): void {
    const changes = changedColumns(before, after);
    if (changes) this.sql.update<MatchRow>('matches', { id: after.id }, changes);
  }

  updateSeat(before: SeatRow, after: SeatRow): void {
    const changes = changedColumns(before, after);
    if (changes) this.sql.update<SeatRow>('seats', { matchId: after.matchId, seat: after.seat }, changes);
  }

  setDueAt(id: number, dueAt: number): void {
    this.sql.update<MatchRow>('matches', { id }, { dueAt });
  }

  setUnrated(id: number, unrated: Unrated): void {
    this.sql.update<MatchRow>('matches', { id }, { unrated });
  }

  /** Whether the match exists, and this person has no seat in it. */
  isOutsider(matchId: number, userId: string): boolean {
    const query =
      'SELECT 1 FROM matches WHERE id = ? AND NOT EXISTS (SELECT 1 FROM seats WHERE matchId = id AND userId = ?)';
    return this.sql.get(query, matchId, userId) !== null;
  }

  wasMadeBy(requestId: string): boolean {
    return this.sql.get('SELECT 1 FROM matches WHERE origin = ?', requestId) !== null;
  }

  /** The rematch that is offered or under way. */
  openRematchOf(matchId: number): number | null {
    return (
      this.sql.column<number>('SELECT id FROM matches WHERE rematchOf = ? AND endedAt IS NULL', matchId)[0] ??
      null
    );
  }

  /** Nothing falls due in a server after its clocks have stopped. */
  dueBy(clockTime: number, limit: number, after = -Infinity): number[] {
    // Without the plus sign, SQLite would plan this query again at every call.
    return this.sql.column(
      `SELECT id FROM matches WHERE dueAt > ? AND dueAt <= ? AND NOT EXISTS
         (SELECT 1 FROM matchChannels JOIN guilds ON guilds.id = guildId WHERE matchId = matches.id AND stoppedAt < dueAt)
       ORDER BY dueAt LIMIT +?`,
      after,
      clockTime,
      limit,
    );
  }

  allOpen(): number[] {
    return this.sql.column('SELECT id FROM matches WHERE endedAt IS NULL');
  }

  /** Challenges made and matches being played, oldest first. */
  openOf(userId: string): number[] {
    return this.sql.column(
      'SELECT DISTINCT matchId FROM seats WHERE userId = ? AND isOpen = 1 ORDER BY matchId',
      userId,
    );
  }

  /** How many count towards a person's limit, which lessons do not. */
  countOpen(userId: string): number {
    const query = `SELECT count(DISTINCT id) FROM seats JOIN matches ON id = matchId
      WHERE userId = ? AND isOpen = 1 AND practice IS NOT 'lesson'`;
    return this.sql.column<number>(query, userId)[0] ?? 0;
  }

  /** How many matches the person has started from another's position since that time of day. */
  countPlayedOn(userId: string, since: number): number {
    const query = `SELECT count(*) FROM seats CROSS JOIN matches ON id = matchId
      WHERE userId = ? AND place = 0 AND sourceId NOT NULL AND createdAt > ?`;
    return this.sql.column<number>(query, userId, since)[0] ?? 0;
  }

  /** The match with the nearest deadline of those that wait for the person, apart from one. */
  nextWaitingFor(userId: string, exceptMatch: number): number | null {
    const [id = null] = this.sql.column<number>(
      `SELECT id FROM seats CROSS JOIN matches ON id = matchId
       WHERE userId = ? AND isOpen = 1 AND waiting AND matchId != ? AND practice IS NULL AND pausedUntil IS NULL
       ORDER BY runningSince + bankMs, matchId LIMIT 1`,
      userId,
      exceptMatch,
    );
    return id;
  }

  challengesTo(userId: string): number[] {
    return this.sql.column('SELECT id FROM matches WHERE invitedId = ? ORDER BY id', userId);
  }

  /** Challenges and lobbies that anyone may join, and that have not expired by that time. Newest first. */
  waitingIn(guildId: string, game: string, clockTime: number, limit: number): number[] {
    return this.sql.column(
      `SELECT id FROM matches INDEXED BY matches_waiting CROSS JOIN matchChannels ON id = matchId
       WHERE stage = 'challenge' AND invitedId IS NULL AND game = ? AND dueAt > ? AND guildId = ? AND trouble IS NULL
       ORDER BY id DESC LIMIT +?`,
      game,
      clockTime,
      guildId,
      limit,
    );
  }

  /** Matches that got past the challenge and have ended, latest ending first. A null game is any. */
  endedOf(userId: string, game: string | null, practice: Practice | null, limit: number): number[] {
    return this.sql.column(
      `SELECT DISTINCT id FROM seats JOIN matches ON id = matchId
       WHERE userId = ? AND isOpen = 0 AND game = ifnull(?, game) AND practice IS ?
         AND EXISTS (SELECT 1 FROM secrets WHERE secrets.matchId = id)
       ORDER BY endedAt DESC, id DESC LIMIT ?`,
      userId,
      game,
      practice,
      limit,
    );
  }

  /** Newest first. A negative limit is none. */
  openIn(guildId: string, limit: number): number[] {
    return this.sql.column(
      'SELECT id FROM matchChannels JOIN matches ON id = matchId WHERE guildId = ? AND endedAt IS NULL ORDER BY matchId DESC LIMIT ?',
      guildId,
      limit,
    );
  }

  /** A server's matches under way, and the challenges and lobbies that anyone may join. Newest first. */
  listOpenIn(guildId: string): MatchListing[] {
    // A server has far more matches stored than the bot has open, so the search starts from the open ones.
    return this.sql.all(
      `SELECT id, stage, channelId
       FROM matches INDEXED BY matches_open CROSS JOIN matchChannels ON matchId = id
       WHERE endedAt IS NULL AND guildId = ? AND invitedId IS NULL ORDER BY id DESC`,
      guildId,
    );
  }

  /** The channels of open matches and tournaments, in every server. */
  channelsInUse(): string[] {
    return this.sql.column(
      `SELECT channelId FROM matches INDEXED BY matches_open CROSS JOIN matchChannels ON matchId = id WHERE endedAt IS NULL
       UNION SELECT channelId FROM tournaments WHERE endedAt IS NULL`,
    );
  }

  /** Finished matches of a server, newest first. */
  finishedIn(guildId: string, game: string, limit: number): number[] {
    return this.sql.column(
      "SELECT id FROM matchChannels JOIN matches ON id = matchId WHERE guildId = ? AND game = ? AND stage = 'over' ORDER BY matchId DESC LIMIT ?",
      guildId,
      game,
      limit,
    );
  }

  /** Computer seats whose clocks are running, longest waiting first. */
  computersToPlay(): {
    matchId: number;
    role: string;
    level: string;
    runningSince: number;
    /** The first person at the table, whose share of the workers the move comes from. */
    userId: string | null;
  }[] {
    return this.sql.all(
      `SELECT matchId, role, level, runningSince,
         (SELECT userId FROM seats AS other
          WHERE other.matchId = seats.matchId AND other.level IS NULL ORDER BY place LIMIT 1) AS userId
       FROM seats
       WHERE level IS NOT NULL AND runningSince IS NOT NULL ORDER BY runningSince`,
    );
  }

  /** Whether the person has had another match of this one's game that got past its first move. Null is any opponent. */
  hasPlayed(userId: string, { id, game }: MatchRow, level: string | null): boolean {
    const query = `SELECT 1 FROM seats AS own JOIN seats AS other USING (matchId) JOIN matches ON id = matchId
      WHERE own.userId = ? AND game = ? AND id != ? AND ifnull(?, other.level) IS other.level
        AND turn > 1 + ifnull(sourceTurn, 0) AND stage != 'void' AND practice IS NULL`;
    return this.sql.get(query, userId, game, id, level) !== null;
  }

  /** Null is every game. */
  lessonsOf(userId: string, game: string | null = null): number[] {
    return this.sql.column(
      `SELECT id FROM seats JOIN matches ON id = matchId
       WHERE userId = ? AND practice = 'lesson' AND game = ifnull(?, game)`,
      userId,
      game,
    );
  }

  /** Null unless the match is this person's lesson. */
  gameOfLesson(matchId: number, userId: string): string | null {
    const query =
      "SELECT game FROM matches JOIN seats ON id = matchId WHERE id = ? AND practice = 'lesson' AND +userId = ?";
    return this.sql.column<string>(query, matchId, userId)[0] ?? null;
  }

  /** Lessons that nobody has looked at since that time of day. */
  lessonsIdleSince(time: number, limit: number): number[] {
    return this.sql.column(
      `SELECT id FROM matches WHERE practice = 'lesson' AND createdAt <= ?
         AND NOT EXISTS (SELECT 1 FROM seats WHERE matchId = id AND lookedAt > ?) LIMIT +?`,
      time,
      time,
      limit,
    );
  }

  lastOpening(userId: string, game: string, exceptMatch: number): string | null {
    const [opening = null] = this.sql.column<string>(
      `SELECT opening FROM seats JOIN matches ON id = matchId
       WHERE userId = ? AND game = ? AND id != ? AND opening IS NOT NULL ORDER BY id DESC LIMIT 1`,
      userId,
      game,
      exceptMatch,
    );
    return opening;
  }

  isPublished(opening: string): boolean {
    const query =
      "SELECT 1 FROM seats JOIN matches ON id = matchId WHERE opening = ? AND isOpen = 0 AND stage = 'over'";
    return this.sql.get(query, opening) !== null;
  }

  /** Asks only about the player's own seats: anyone else's would give an opponent's army away. */
  isInUse(opening: string, userId: string, exceptMatch: number): boolean {
    const query = 'SELECT 1 FROM seats WHERE opening = ? AND isOpen = 1 AND userId = ? AND matchId != ?';
    return this.sql.get(query, opening, userId, exceptMatch) !== null;
  }
}
