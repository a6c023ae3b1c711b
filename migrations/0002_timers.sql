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
