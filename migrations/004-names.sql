ALTER TABLE ratings ADD COLUMN pointsFromErased REAL NOT NULL DEFAULT 0; -- net, from all opponents who were since erased
ALTER TABLE people ADD COLUMN name TEXT; -- the display name that they go by where they have no nickname
