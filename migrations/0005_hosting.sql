-- alive_at by the host's own clock, which `war-bot status` shares. 0 until the bot is connected.
ALTER TABLE bot ADD COLUMN pulsed_at REAL NOT NULL DEFAULT 0;
-- Something was deleted from a file too large to rewrite during play.
ALTER TABLE bot ADD COLUMN owes_rewrite BOOLEAN NOT NULL DEFAULT FALSE;
