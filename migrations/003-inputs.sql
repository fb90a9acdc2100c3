ALTER TABLE seats ADD COLUMN inputs TEXT; -- its last input, last tap and any refused text, as JSON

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
