ALTER TABLE matches ADD COLUMN invitedName TEXT; -- cleared along with invitedId
UPDATE matches
SET invitedName = (SELECT name FROM seats WHERE userId = matches.invitedId ORDER BY matchId DESC LIMIT 1)
WHERE invitedId IS NOT NULL;

ALTER TABLE venues ADD COLUMN isPrivateThread INTEGER NOT NULL DEFAULT 0;
