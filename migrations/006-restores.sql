ALTER TABLE secrets ADD COLUMN visits TEXT; -- hashes of the states that this turn has passed through

-- The random id of each erasure, so that a restore can tell whether its backup was made before or after it.
CREATE TABLE erasures (
  id TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;
