-- Timers and outages

-- Everything that falls due: a player's clock, a reminder, a message that is owed.
CREATE TABLE timers (
    subject_id INTEGER NOT NULL,  -- what it is about, such as a match
    kind       TEXT    NOT NULL,
    due_at     REAL    NOT NULL,
    set_at     REAL    NOT NULL,
    nonce      INTEGER NOT NULL,  -- new each time that it is set
    tried_at   REAL,              -- when its message was first sent, perhaps in vain
    PRIMARY KEY (subject_id, kind)
) WITHOUT ROWID;
CREATE INDEX timers_in_order ON timers (due_at);

-- Time in which players could not see or answer, and which their clocks give back.
CREATE TABLE outages (
    scope_id INTEGER NOT NULL,  -- a server, a match, or 0 for everywhere
    began_at REAL    NOT NULL,
    ended_at REAL    NOT NULL,  -- so far
    PRIMARY KEY (scope_id, began_at)
) WITHOUT ROWID;
CREATE INDEX outages_by_end ON outages (ended_at);

-- People who pick from a list instead of the keypad.
CREATE TABLE list_readers (user_id INTEGER PRIMARY KEY);

INSERT INTO timers
SELECT id, 'time_out', due_at, moved_at, abs(random()), NULL
FROM matches WHERE phase IN ('invited', 'playing');

INSERT INTO timers
SELECT id, 'redraw', 0, 0, abs(random()), NULL
FROM matches, bot
WHERE phase IN ('invited', 'playing') OR (phase = 'over' AND moved_at > alive_at - 30);

INSERT INTO timers
SELECT id, 'purge_server', left_at + 30 * 86400, left_at, abs(random()), NULL
FROM servers WHERE left_at IS NOT NULL;

ALTER TABLE matches RENAME TO old_matches;
CREATE TABLE matches (
    id         INTEGER PRIMARY KEY,  -- of the interaction that created it, or like one
    snapshot   BLOB    NOT NULL,     -- JSON, and the truth; the other columns are for searching
    phase      TEXT    NOT NULL CHECK (phase IN ('invited', 'playing', 'over', 'unreadable')),
    kind       TEXT    NOT NULL CHECK (kind IN ('live', 'slow', 'solo', 'tournament')),
    server_id  INTEGER,              -- NULL where the bot is not a member
    channel_id INTEGER NOT NULL,
    host_id    INTEGER NOT NULL,
    guest_id   INTEGER,
    auto_play  BOOLEAN NOT NULL,
    created_at REAL    NOT NULL,
    ended_at   REAL
);
INSERT INTO matches
SELECT id, snapshot, phase,
    CASE WHEN instr(snapshot, CAST('"level":null' AS BLOB)) THEN 'live' ELSE 'solo' END,
    server_id, channel_id, host_id, guest_id, auto_play, created_at,
    CASE WHEN phase IN ('over', 'unreadable') THEN due_at - 30 * 86400 END
FROM old_matches;
DROP TABLE old_matches;
CREATE INDEX matches_by_phase ON matches (phase, ended_at);
CREATE INDEX matches_by_server ON matches (server_id, phase, kind);
CREATE INDEX matches_by_channel ON matches (channel_id, phase);
CREATE INDEX matches_by_host ON matches (host_id, phase);
CREATE INDEX matches_by_guest ON matches (guest_id, phase);

-- Standings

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

-- Tournaments

CREATE TABLE tournaments (
    id         INTEGER PRIMARY KEY,  -- of the interaction that created it
    snapshot   BLOB    NOT NULL,     -- JSON, and the truth; the other columns are for searching
    server_id  INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    ended_at   REAL
);
CREATE INDEX tournaments_by_server ON tournaments (server_id, ended_at);
CREATE UNIQUE INDEX live_tournaments_by_channel ON tournaments (channel_id) WHERE ended_at IS NULL;
CREATE INDEX tournaments_by_end ON tournaments (ended_at) WHERE ended_at IS NOT NULL;

-- Everyone whom a tournament's snapshot names, so that they can be found and deleted.
CREATE TABLE tournament_people (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    user_id       INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, user_id)
) WITHOUT ROWID;
CREATE INDEX tournament_people_by_user ON tournament_people (user_id);

-- Hosting

-- alive_at by the host's own clock, which `war-bot status` shares. 0 until the bot is connected.
ALTER TABLE bot ADD COLUMN pulsed_at REAL NOT NULL DEFAULT 0;
-- Something was deleted from a file too large to rewrite during play.
ALTER TABLE bot ADD COLUMN owes_rewrite BOOLEAN NOT NULL DEFAULT FALSE;
