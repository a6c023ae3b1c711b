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
