-- Tournaments, the cup's record, and running a server.

ALTER TABLE servers ADD COLUMN channel_id BIGINT;
ALTER TABLE servers ADD COLUMN language TEXT;
ALTER TABLE servers ADD COLUMN tournaments TEXT NOT NULL DEFAULT 'everyone';

CREATE TABLE preferences (
    player_id BIGINT NOT NULL PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    challenges BIGINT NOT NULL,
    public_profile BIGINT NOT NULL,
    language TEXT
);

-- The marker is a hash of the server and the member. It alone stays after an erasure.
CREATE TABLE blocks (
    server_id BIGINT NOT NULL,
    marker TEXT NOT NULL,
    player_id BIGINT,
    name TEXT,
    PRIMARY KEY (server_id, marker)
) /* WITHOUT ROWID */;
CREATE INDEX blocks_by_player ON blocks (player_id);

-- The marker is a hash of who pinged whom.
CREATE TABLE pings (
    marker TEXT NOT NULL PRIMARY KEY,
    at BIGINT NOT NULL
) /* WITHOUT ROWID */;

-- What has counted for a player today, as a short hash for each opponent.
CREATE TABLE tallies (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    day BIGINT NOT NULL,
    marks TEXT NOT NULL,
    PRIMARY KEY (player_id, name)
) /* WITHOUT ROWID */;

-- The split that the player last used against each captain.
ALTER TABLE armories ADD COLUMN last_splits TEXT NOT NULL DEFAULT '[null,null,null,null]';

-- A house's score is in tenths of a point, and is set when the cup is awarded.
CREATE TABLE cup_weeks (
    server_id BIGINT NOT NULL,
    week BIGINT NOT NULL,
    channel_id BIGINT,
    gryffindor BIGINT,
    slytherin BIGINT,
    PRIMARY KEY (server_id, week)
) /* WITHOUT ROWID */;
-- Weeks that are over keep the result that they had, which was by points for each member.
INSERT INTO cup_weeks (server_id, week, gryffindor, slytherin)
    SELECT server_id, week,
        SUM(CASE WHEN house = 'gryffindor' THEN 10 * points / members ELSE 0 END),
        SUM(CASE WHEN house = 'slytherin' THEN 10 * points / members ELSE 0 END)
    FROM cup_houses GROUP BY server_id, week;
-- SQLite only
UPDATE cup_weeks SET gryffindor = NULL, slytherin = NULL WHERE week >= (unixepoch() / 86400 + 3) / 7;
-- PostgreSQL only
UPDATE cup_weeks SET gryffindor = NULL, slytherin = NULL WHERE week >= (CURRENT_DATE - DATE '1970-01-01' + 3) / 7;
INSERT INTO jobs SELECT 'cup.award', server_id, (MIN(week) * 7 + 4) * 86400, 0 FROM cup_weeks
    WHERE gryffindor IS NULL GROUP BY server_id;
DROP TABLE cup_houses;
-- Whoever has scored this week stays in that house until it ends.
UPDATE players SET house = (SELECT house FROM cup_points WHERE player_id = id ORDER BY week DESC, points DESC LIMIT 1)
    WHERE id IN (SELECT player_id FROM cup_points JOIN cup_weeks USING (server_id, week) WHERE gryffindor IS NULL);

CREATE INDEX cup_points_by_house ON cup_points (week, server_id, house, points DESC, player_id);

-- NULL until the member's prize has been decided.
ALTER TABLE cup_points ADD COLUMN prize BIGINT;

CREATE TABLE cup_podiums (
    server_id BIGINT NOT NULL,
    week BIGINT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    house TEXT NOT NULL,
    points BIGINT NOT NULL,
    PRIMARY KEY (server_id, week, player_id)
) /* WITHOUT ROWID */;
CREATE INDEX cup_podiums_by_player ON cup_podiums (player_id);

CREATE TABLE tournaments (
    id BIGINT NOT NULL PRIMARY KEY,
    game TEXT NOT NULL,
    server_id BIGINT,
    channel_id BIGINT,
    host BIGINT REFERENCES players (id) ON DELETE SET NULL,
    entry BIGINT NOT NULL CHECK (entry >= 0),
    seed TEXT NOT NULL,
    opened_at BIGINT NOT NULL,
    stage TEXT NOT NULL,
    -- When it moves on by itself or, once it is over, when it ended.
    due BIGINT NOT NULL,
    bracket TEXT NOT NULL
);
CREATE INDEX tournaments_by_host ON tournaments (host);
CREATE INDEX tournaments_by_server ON tournaments (server_id);

-- An entrant without a player is one of the game's own, or stands in for someone who left.
CREATE TABLE entrants (
    tournament_id BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    player_id BIGINT REFERENCES players (id),
    name TEXT NOT NULL,
    build TEXT NOT NULL,
    PRIMARY KEY (tournament_id, number),
    UNIQUE (player_id, tournament_id)
) /* WITHOUT ROWID */;
