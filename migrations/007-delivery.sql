-- Kept for 15 minutes at most, while an answer is unfinished or may have been lost.
ALTER TABLE requests ADD COLUMN token TEXT;
ALTER TABLE requests ADD COLUMN isDeferred INTEGER NOT NULL DEFAULT 0; -- its sender was shown "thinking"
CREATE INDEX requests_token ON requests (at) WHERE token IS NOT NULL;

ALTER TABLE contacts ADD COLUMN hasResult INTEGER NOT NULL DEFAULT 0; -- the result was posted, or sent by DM
