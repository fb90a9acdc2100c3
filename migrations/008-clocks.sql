-- Clock time at which a server went out of reach. Its matches' clocks stand there until it is back.
ALTER TABLE guilds ADD COLUMN stoppedAt INTEGER;
CREATE INDEX guilds_stopped ON guilds (stoppedAt) WHERE stoppedAt IS NOT NULL;

ALTER TABLE contacts ADD COLUMN pingDeadline INTEGER; -- the time of day that the standing ping gives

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
