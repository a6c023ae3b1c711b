-- Newcomers to Open War were listed last by taking a million off their score.
UPDATE standings SET score = score + 1000000 WHERE mode = 'open' AND wins + losses + draws < 5;

-- Someone who has left the server keeps their record, off the leaderboards.
ALTER TABLE members ADD COLUMN present BOOLEAN NOT NULL DEFAULT TRUE;
ALTER TABLE members ADD COLUMN checked_at REAL NOT NULL DEFAULT 0;  -- when Discord was last asked
CREATE INDEX absent_members ON members (season_id, checked_at) WHERE NOT present;

ALTER TABLE standings ADD COLUMN listed BOOLEAN NOT NULL DEFAULT TRUE;  -- members.present, for the index
DROP INDEX standings_in_order;
CREATE INDEX standings_in_order ON standings (season_id, mode, period, score DESC, member_id, listed);
-- Those with games enough to win a month.
CREATE INDEX contenders ON standings (season_id, mode, period, score) WHERE wins + losses + draws >= 5;

-- A ranked game that the opponent threw, and not their first that day.
ALTER TABLE results ADD COLUMN uncounted BOOLEAN NOT NULL DEFAULT FALSE;
-- Knows the opponent again that day, by a key that is never stored. Noise ever after.
ALTER TABLE results ADD COLUMN opponent_mark BLOB;

-- Tournaments won. A month's title is read off that month's standings.
CREATE TABLE titles (
    id        INTEGER PRIMARY KEY,
    member_id INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    season_id INTEGER NOT NULL,  -- the member's, repeated for the index
    mode      TEXT    NOT NULL,
    entrants  INTEGER NOT NULL,
    won_at    REAL    NOT NULL
);
CREATE INDEX titles_by_member ON titles (member_id, won_at);
CREATE INDEX titles_by_time ON titles (season_id, won_at);
