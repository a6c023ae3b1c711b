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

-- How many listed players have each score, so that finding a place need not count them one by one.
CREATE TABLE scores (
    season_id INTEGER NOT NULL,
    mode      TEXT    NOT NULL,
    period    TEXT    NOT NULL,
    score     REAL    NOT NULL,
    players   INTEGER NOT NULL,
    PRIMARY KEY (season_id, mode, period, score DESC)
) WITHOUT ROWID;
INSERT INTO scores
SELECT season_id, mode, period, score, count(*) FROM standings GROUP BY 1, 2, 3, 4;

CREATE TRIGGER standing_added AFTER INSERT ON standings WHEN new.listed BEGIN
    INSERT INTO scores VALUES (new.season_id, new.mode, new.period, new.score, 1)
    ON CONFLICT (season_id, mode, period, score) DO UPDATE SET players = players + 1;
END;
CREATE TRIGGER standing_deleted AFTER DELETE ON standings WHEN old.listed BEGIN
    UPDATE scores SET players = players - 1
    WHERE (season_id, mode, period, score) = (old.season_id, old.mode, old.period, old.score);
END;
CREATE TRIGGER standing_changed AFTER UPDATE OF score, listed ON standings BEGIN
    INSERT INTO scores SELECT new.season_id, new.mode, new.period, new.score, 1 WHERE new.listed
    ON CONFLICT (season_id, mode, period, score) DO UPDATE SET players = players + 1;
    UPDATE scores SET players = players - 1 WHERE old.listed
    AND (season_id, mode, period, score) = (old.season_id, old.mode, old.period, old.score);
END;
CREATE TRIGGER score_vacated AFTER UPDATE ON scores WHEN new.players = 0 BEGIN
    DELETE FROM scores
    WHERE (season_id, mode, period, score) = (new.season_id, new.mode, new.period, new.score);
END;

-- A ranked game that the opponent threw, and not their first that day.
ALTER TABLE results ADD COLUMN uncounted BOOLEAN NOT NULL DEFAULT FALSE;
-- Knows the opponent again that day, by a key that is never stored. Noise ever after.
ALTER TABLE results ADD COLUMN opponent_mark BLOB;

-- The month whose podium could not be posted, until a manager has been told.
ALTER TABLE servers ADD COLUMN unannounced TEXT;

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
