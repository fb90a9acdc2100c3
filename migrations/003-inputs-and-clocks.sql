ALTER TABLE seats RENAME COLUMN desk TO uiState;
ALTER TABLE seats RENAME COLUMN diary TO missedEvents;
ALTER TABLE letters RENAME TO teamMessages;
ALTER TABLE venues RENAME TO matchChannels;
ALTER TABLE owed RENAME TO outbox;
ALTER TABLE outbox RENAME COLUMN owedAt TO queuedAt;

ALTER TABLE seats ADD COLUMN inputs TEXT; -- its last input, last tap and any refused text, as JSON
ALTER TABLE secrets ADD COLUMN visits TEXT; -- hashes of the states that this turn has passed through

-- What became of the last offer, until its maker next plays.
ALTER TABLE matches ADD COLUMN closedOfferKind TEXT;
ALTER TABLE matches ADD COLUMN closedOfferAs TEXT; -- declined or lapsed

-- The last day's taps, forms and commands, so that none is carried out twice.
CREATE TABLE requests (
  id         TEXT PRIMARY KEY,
  at         INTEGER NOT NULL,
  answeredAt INTEGER -- null unless its answer is known to have arrived
) STRICT, WITHOUT ROWID;
CREATE INDEX requests_at ON requests (at);

-- Interaction tokens, kept for 15 minutes at most while an answer is unfinished or may have been lost.
CREATE TABLE tokens (
  requestId  TEXT PRIMARY KEY,
  token      TEXT NOT NULL,
  at         INTEGER NOT NULL,
  isDeferred INTEGER NOT NULL -- its sender was shown "thinking"
) STRICT, WITHOUT ROWID;
CREATE INDEX tokens_at ON tokens (at);

ALTER TABLE seats ADD COLUMN lookedAt INTEGER NOT NULL DEFAULT 0; -- when its player last asked for their board
UPDATE seats SET lookedAt = activeAt FROM contacts
WHERE (contacts.matchId, contacts.seat) = (seats.matchId, seats.seat);

-- The random id of each erasure, so that a restore can tell whether its backup was made before or after it.
CREATE TABLE erasures (
  id TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;
ALTER TABLE ratings ADD COLUMN pointsFromErased REAL NOT NULL DEFAULT 0; -- net, from all opponents who were since erased

ALTER TABLE people ADD COLUMN name TEXT; -- the display name that they go by where they have no nickname
ALTER TABLE matches ADD COLUMN invitedName TEXT; -- cleared along with invitedId
UPDATE matches
SET invitedName = (SELECT name FROM seats WHERE userId = matches.invitedId ORDER BY matchId DESC LIMIT 1)
WHERE invitedId IS NOT NULL;

ALTER TABLE matchChannels ADD COLUMN isPrivateThread INTEGER NOT NULL DEFAULT 0;
ALTER TABLE contacts ADD COLUMN hasResult INTEGER NOT NULL DEFAULT 0; -- the result was posted, or sent by DM

-- Clock time at which a server went out of reach. Its matches' clocks stand there until it is back.
ALTER TABLE guilds ADD COLUMN stoppedAt INTEGER;
CREATE INDEX guilds_stopped ON guilds (stoppedAt) WHERE stoppedAt IS NOT NULL;

ALTER TABLE contacts ADD COLUMN pingDeadline INTEGER; -- the time of day that the current ping gives

ALTER TABLE seats ADD COLUMN isAway INTEGER NOT NULL DEFAULT 0; -- its player is to be told when their vacation ends
UPDATE seats SET isAway = 1
WHERE userId IS NOT NULL AND runningSince > (SELECT aliveAt - downMs FROM uptime)
  AND runningSince = (SELECT vacationUntil FROM people WHERE id = userId);
UPDATE seats SET remindBelowMs = bankMs / 5 WHERE isAway AND remindBelowMs IS NULL;
UPDATE matches SET dueAt = min(dueAt, (SELECT min(runningSince) FROM seats WHERE matchId = id AND isAway))
WHERE id IN (SELECT matchId FROM seats WHERE isAway);

ALTER TABLE seats ADD COLUMN attendance TEXT NOT NULL DEFAULT 'free'; -- in this turn: free, expected or counted
ALTER TABLE seats ADD COLUMN absentMs INTEGER NOT NULL DEFAULT 0;     -- absence that is not yet a whole missed turn
ALTER TABLE seats ADD COLUMN absentSince INTEGER;                     -- clock time
UPDATE seats SET attendance = CASE
  WHEN heardTurn = (SELECT turn FROM matches WHERE id = matchId) THEN 'counted'
  WHEN waiting THEN 'expected' ELSE 'free' END
WHERE isOpen;
-- Team players were also counted absent from turns that did not wait for them.
UPDATE seats SET silentTurns = 0
WHERE matchId IN (SELECT id FROM matches WHERE lobbyLevel IS NOT NULL AND (game = 'company' OR NOT waiting));
ALTER TABLE seats DROP COLUMN heardTurn;
ALTER TABLE seats DROP COLUMN heardAt;
