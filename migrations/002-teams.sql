ALTER TABLE matches ADD COLUMN settings TEXT NOT NULL DEFAULT '{}'; -- the game's own options, as JSON
ALTER TABLE matches ADD COLUMN turnMs INTEGER;  -- the length of a turn, if it is not the pace's own
ALTER TABLE matches ADD COLUMN lobbyLevel TEXT; -- set for a team match: how well the computer fills in

ALTER TABLE seats ADD COLUMN role TEXT NOT NULL DEFAULT '';          -- a side, or some of its posts
ALTER TABLE seats ADD COLUMN heardTurn INTEGER NOT NULL DEFAULT -1;  -- the last turn that it gave input in, or was counted as missing
ALTER TABLE seats ADD COLUMN heardAt INTEGER NOT NULL DEFAULT 0;     -- clock time of its last input, or of taking the seat
ALTER TABLE seats ADD COLUMN agreedOffer INTEGER NOT NULL DEFAULT 0; -- the last offer that it accepted
UPDATE seats SET role = seat;

ALTER TABLE contacts ADD COLUMN followUpId TEXT; -- the message that the token edits, unless that is its first answer

-- Who has seen what in a team match that is under way.
CREATE TABLE witnesses (
  matchId INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  mark    TEXT NOT NULL, -- a keyed hash of the person's id, since this must outlast their being forgotten
  viewer  TEXT NOT NULL, -- a side, or all
  PRIMARY KEY (matchId, mark, viewer)
) STRICT, WITHOUT ROWID;

-- Offers to take over a post.
CREATE TABLE volunteers (
  id      INTEGER PRIMARY KEY AUTOINCREMENT,
  matchId INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  userId  TEXT NOT NULL,
  name    TEXT NOT NULL,
  role    TEXT NOT NULL,
  turn    INTEGER NOT NULL,
  isOpen  INTEGER NOT NULL, -- not answered yet
  UNIQUE (matchId, userId)
) STRICT;
CREATE INDEX volunteers_user ON volunteers (userId);

-- What teammates have written to each other, until the match ends.
CREATE TABLE letters (
  matchId INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
  side    TEXT NOT NULL,
  number  INTEGER NOT NULL, -- counted by side, so that it tells nothing of the other
  userId  TEXT NOT NULL,
  name    TEXT NOT NULL,
  text    TEXT NOT NULL,
  at      INTEGER NOT NULL,
  PRIMARY KEY (matchId, side, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX letters_user ON letters (userId);

-- Typed text that waits for its writer to say which match it is for.
CREATE TABLE drafts (
  origin TEXT PRIMARY KEY,
  userId TEXT NOT NULL,
  text   TEXT NOT NULL,
  at     INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX drafts_at ON drafts (at);
