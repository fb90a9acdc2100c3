-- Times are milliseconds since 1970. Those marked "clock time" leave out the bot's downtime.

CREATE TABLE matches (
  id           INTEGER PRIMARY KEY AUTOINCREMENT,
  origin       TEXT NOT NULL UNIQUE, -- the request that made it, so a repeated request makes no second match
  game         TEXT NOT NULL,
  rulesVersion INTEGER NOT NULL,
  pace         TEXT NOT NULL,
  stage        TEXT NOT NULL,        -- challenge, setup, play, over or void
  invitedId    TEXT,
  isExhibition INTEGER NOT NULL DEFAULT 0, -- both players let onlookers see everything
  rematchOf    INTEGER,
  version      INTEGER NOT NULL,     -- counts public changes only
  turn         INTEGER NOT NULL,
  offerKind    TEXT,
  offerSeat    TEXT,
  offerNumber  INTEGER NOT NULL,
  pausedUntil  INTEGER,              -- clock time
  dueAt        INTEGER,              -- clock time of the next reminder, expiry or time-out
  winner       TEXT,
  reason       TEXT,
  unrated      TEXT,                 -- why a finished match changed no rating
  createdAt    INTEGER NOT NULL,
  endedAt      INTEGER
) STRICT;
CREATE INDEX matches_due ON matches (dueAt) WHERE dueAt IS NOT NULL;
CREATE INDEX matches_rematch ON matches (rematchOf) WHERE rematchOf IS NOT NULL;
CREATE INDEX matches_invited ON matches (invitedId) WHERE invitedId IS NOT NULL;

CREATE TABLE seats (
  matchId          INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  seat             TEXT NOT NULL,
  place            INTEGER NOT NULL, -- order at the table; the challenger is 0
  userId           TEXT,             -- null for the computer, and once a person is forgotten
  name             TEXT,
  level            TEXT,             -- set when the computer has the seat
  lessons          TEXT,             -- the tips given so far, if the seat is coached
  isOpen           INTEGER NOT NULL, -- the match has not ended
  desk             TEXT,
  diary            TEXT,             -- what the seat has been shown since its player last looked
  edits            INTEGER NOT NULL,
  opening          TEXT,
  waiting          INTEGER NOT NULL,
  bankMs           INTEGER NOT NULL,
  runningSince     INTEGER,          -- clock time; in the future during a vacation
  remindBelowMs    INTEGER,
  silentTurns      INTEGER NOT NULL,
  drawBarredUntil  INTEGER NOT NULL, -- after an offer is declined
  pauseBarredUntil INTEGER NOT NULL,
  PRIMARY KEY (matchId, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_user ON seats (userId, isOpen, matchId);
CREATE INDEX seats_thinking ON seats (runningSince) WHERE level IS NOT NULL AND runningSince IS NOT NULL;
CREATE INDEX seats_opening ON seats (opening, isOpen, userId) WHERE opening IS NOT NULL;

-- The log is the truth of a match.
CREATE TABLE actions (
  matchId INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  number  INTEGER NOT NULL,
  seat    TEXT NOT NULL,
  action  TEXT NOT NULL,
  origin  TEXT,
  at      INTEGER NOT NULL,
  PRIMARY KEY (matchId, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE secrets (
  matchId  INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
  seed     BLOB NOT NULL,
  snapshot TEXT                      -- a cache of the log
) STRICT;

-- Where a match's public messages are.
CREATE TABLE venues (
  matchId      INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
  guildId      TEXT,
  channelId    TEXT NOT NULL,
  boardId      TEXT,
  boardNumber  INTEGER NOT NULL DEFAULT 0, -- how often the board was replaced
  boardMovedAt INTEGER NOT NULL DEFAULT 0,
  threadId     TEXT,
  wantsThread  INTEGER NOT NULL,
  trouble      TEXT
) STRICT;
CREATE INDEX venues_guild ON venues (guildId);
CREATE INDEX venues_thread ON venues (threadId) WHERE threadId IS NOT NULL;

-- Where a seat's own messages are.
CREATE TABLE contacts (
  matchId       INTEGER NOT NULL,
  seat          TEXT NOT NULL,
  token         TEXT,                       -- edits the latest panel, for 15 minutes after activeAt
  activeAt      INTEGER NOT NULL DEFAULT 0,
  seenVersion   INTEGER NOT NULL DEFAULT 0, -- shown in answer to the player's own request
  panelId       TEXT,
  dmId          TEXT,
  wantsDm       INTEGER NOT NULL DEFAULT 1, -- the placement DM has not been tried yet
  pingChannelId TEXT,
  pingId        TEXT,
  PRIMARY KEY (matchId, seat),
  FOREIGN KEY (matchId, seat) REFERENCES seats ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX contacts_token ON contacts (activeAt) WHERE token IS NOT NULL;

-- What has been committed but not yet told.
CREATE TABLE owed (
  id        INTEGER PRIMARY KEY AUTOINCREMENT,
  matchId   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  kind      TEXT NOT NULL,
  key       TEXT NOT NULL,
  priority  INTEGER NOT NULL,
  payload   TEXT NOT NULL,
  owedAt    INTEGER NOT NULL,
  dueAt     INTEGER NOT NULL,
  revision  INTEGER NOT NULL DEFAULT 0,
  failures  INTEGER NOT NULL DEFAULT 0,
  sending   TEXT,                    -- a message that may or may not have arrived
  UNIQUE (matchId, kind, key)
) STRICT;
CREATE INDEX owed_due ON owed (priority, dueAt);

CREATE TABLE people (
  id             TEXT PRIMARY KEY,
  dmChannelId    TEXT,
  notify         TEXT NOT NULL DEFAULT 'thread',
  timeZone       TEXT,
  quietFrom      INTEGER,            -- minutes after midnight
  quietUntil     INTEGER,
  confirmAttacks INTEGER NOT NULL DEFAULT 0,
  textBoard      INTEGER NOT NULL DEFAULT 0,
  highContrast   INTEGER NOT NULL DEFAULT 0,
  vacationUntil  INTEGER NOT NULL DEFAULT 0, -- clock time
  vacationYear   INTEGER NOT NULL DEFAULT 0,
  vacationUsedMs INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

CREATE TABLE guilds (
  id        TEXT PRIMARY KEY,
  removedAt INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX guilds_removed ON guilds (removedAt) WHERE removedAt IS NOT NULL;

CREATE TABLE allowedChannels (
  guildId   TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  channelId TEXT NOT NULL,
  PRIMARY KEY (guildId, channelId)
) STRICT, WITHOUT ROWID;

-- Glicko-2, as of a player's last rated match.
CREATE TABLE ratings (
  guildId    TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  game       TEXT NOT NULL,
  userId     TEXT NOT NULL,
  name       TEXT NOT NULL,
  rating     REAL NOT NULL,
  deviation  REAL NOT NULL,
  volatility REAL NOT NULL,
  wins       INTEGER NOT NULL,
  draws      INTEGER NOT NULL,
  losses     INTEGER NOT NULL,
  ratedAt    INTEGER NOT NULL,
  PRIMARY KEY (guildId, game, userId)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_user ON ratings (userId);

-- What each rated match did to each of its players.
CREATE TABLE ratingChanges (
  id         INTEGER PRIMARY KEY,
  matchId    INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  guildId    TEXT NOT NULL,
  game       TEXT NOT NULL,
  userId     TEXT NOT NULL,
  opponentId TEXT,                   -- null once the opponent is forgotten
  score      REAL NOT NULL,          -- 1, 0.5 or 0
  before     REAL NOT NULL,
  after      REAL NOT NULL,
  at         INTEGER NOT NULL,
  UNIQUE (matchId, userId)
) STRICT;
CREATE INDEX ratingChanges_user ON ratingChanges (userId, guildId, game);
CREATE INDEX ratingChanges_opponent ON ratingChanges (opponentId);

-- The Discord application that the matches were played through.
CREATE TABLE application (
  id            INTEGER PRIMARY KEY CHECK (id = 1),
  applicationId TEXT NOT NULL
) STRICT;

CREATE TABLE uptime (
  id      INTEGER PRIMARY KEY CHECK (id = 1),
  downMs  INTEGER NOT NULL,
  aliveAt INTEGER NOT NULL
) STRICT;
