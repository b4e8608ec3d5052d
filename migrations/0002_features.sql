-- Scores become rows, and each feature's columns move to tables of its own.

CREATE TABLE scores (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    value BIGINT NOT NULL,
    PRIMARY KEY (player_id, name)
) /* WITHOUT ROWID */;
INSERT INTO scores SELECT id, 'stars', stars FROM players WHERE stars > 0;
INSERT INTO scores SELECT id, 'duel_wins', duel_wins FROM players WHERE duel_wins > 0;
INSERT INTO scores SELECT id, 'duel_losses', duel_losses FROM players WHERE duel_losses > 0;
INSERT INTO scores SELECT id, 'battle_wins', battle_wins FROM players WHERE battle_wins > 0;
INSERT INTO scores SELECT id, 'war_wins', war_wins FROM players WHERE war_wins > 0;
INSERT INTO scores SELECT id, 'war_rating', elo FROM players WHERE elo > 0;

-- A season is a month, counted from January 1970. Season 0 is all time.
CREATE TABLE standings (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    server_id BIGINT NOT NULL,
    board TEXT NOT NULL,
    season BIGINT NOT NULL,
    score BIGINT NOT NULL,
    PRIMARY KEY (player_id, server_id, board, season)
) /* WITHOUT ROWID */;
INSERT INTO standings SELECT player_id, server_id, 'coins', 0, coins FROM members WHERE coins > 0;
INSERT INTO standings SELECT player_id, server_id, 'stars', 0, stars FROM members WHERE stars > 0;
INSERT INTO standings SELECT player_id, server_id, 'duels', 0, duel_wins FROM members WHERE duel_wins > 0;
INSERT INTO standings SELECT player_id, server_id, 'wars', 0, elo FROM members WHERE elo > 0;
CREATE INDEX standings_by_rank ON standings (season, server_id, board, score DESC, player_id);

CREATE TABLE dailies (
    player_id BIGINT NOT NULL PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    day BIGINT NOT NULL,
    streak BIGINT NOT NULL CHECK (streak >= 0)
);
INSERT INTO dailies SELECT id, daily_day, streak FROM players WHERE daily_day > 0;

-- The day on which a member last used up each way of scoring in the cup.
CREATE TABLE cup_feats (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    server_id BIGINT NOT NULL,
    feat TEXT NOT NULL,
    day BIGINT NOT NULL,
    PRIMARY KEY (player_id, server_id, feat)
) /* WITHOUT ROWID */;
INSERT INTO cup_feats SELECT player_id, server_id, 'duel', duel_day FROM members WHERE duel_day > 0;
INSERT INTO cup_feats SELECT player_id, server_id, 'gym', gym_day FROM members WHERE gym_day > 0;
INSERT INTO cup_feats SELECT player_id, server_id, 'battle', battle_day FROM members WHERE battle_day > 0;

-- Who has played in a server, and on which day last. Those from before count as seen today.
CREATE TABLE memberships (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    server_id BIGINT NOT NULL,
    last_day BIGINT NOT NULL,
    PRIMARY KEY (player_id, server_id)
) /* WITHOUT ROWID */;
-- SQLite only
INSERT INTO memberships SELECT player_id, server_id, unixepoch() / 86400 FROM members;
-- PostgreSQL only
INSERT INTO memberships SELECT player_id, server_id, CURRENT_DATE - DATE '1970-01-01' FROM members;
DROP TABLE members;

ALTER TABLE players DROP COLUMN daily_day;
ALTER TABLE players DROP COLUMN streak;
ALTER TABLE players DROP COLUMN stars;
ALTER TABLE players DROP COLUMN duel_wins;
ALTER TABLE players DROP COLUMN duel_losses;
ALTER TABLE players DROP COLUMN battle_wins;
ALTER TABLE players DROP COLUMN war_wins;
ALTER TABLE players DROP COLUMN elo;
ALTER TABLE players ADD COLUMN username TEXT;
-- Fights and ledger rows since the player's history was last trimmed.
ALTER TABLE players ADD COLUMN rows_added BIGINT NOT NULL DEFAULT 0;

-- A pot belongs to whatever has its id, and a pick is whichever of its contenders must win.
CREATE TABLE stakes (
    pot BIGINT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id),
    payer TEXT NOT NULL CHECK (payer IN ('bank', 'member')),
    pick BIGINT NOT NULL,
    stake BIGINT NOT NULL CHECK (stake > 0),
    win BIGINT NOT NULL CHECK (win > 0),
    PRIMARY KEY (pot, player_id, payer)
) /* WITHOUT ROWID */;
CREATE INDEX stakes_by_player ON stakes (player_id);
INSERT INTO stakes SELECT challenge_id, player_id, payer, side, stake, win FROM wagers;
DROP TABLE wagers;

ALTER TABLE challenges ADD COLUMN server_id BIGINT;
DROP INDEX challenges_by_expiry;

-- Whether players saw the seed's hash before the fight.
ALTER TABLE fights ADD COLUMN seal_shown BIGINT NOT NULL DEFAULT 0;
UPDATE fights SET seal_shown = 1 WHERE game = 'duel'
    AND (id IN (SELECT pot FROM ledger WHERE pot IS NOT NULL) OR second_player IS NOT NULL);

CREATE TABLE jobs (
    kind TEXT NOT NULL,
    thing BIGINT NOT NULL,
    due BIGINT NOT NULL,
    failures BIGINT NOT NULL,
    PRIMARY KEY (kind, thing)
) /* WITHOUT ROWID */;
CREATE INDEX jobs_by_due ON jobs (due);
INSERT INTO jobs SELECT 'challenge.expire', id, expires_at, 0 FROM challenges;

-- A post is stored as what it is about, and put into words when it is sent.
CREATE TABLE outbox (
    id BIGINT NOT NULL PRIMARY KEY,
    channel_id BIGINT NOT NULL,
    -- The message that it replaces, if it is no new one.
    message_id BIGINT,
    kind TEXT NOT NULL,
    thing BIGINT NOT NULL,
    step BIGINT NOT NULL,
    due BIGINT NOT NULL,
    attempts BIGINT NOT NULL DEFAULT 0,
    -- When a call began that may have got through.
    unsure_since BIGINT
);
CREATE INDEX outbox_by_channel ON outbox (channel_id, id);

CREATE TABLE closed_channels (
    id BIGINT NOT NULL PRIMARY KEY,
    cause TEXT NOT NULL,
    at BIGINT NOT NULL
);

-- One row: the time up to which old rows may be pruned.
CREATE TABLE clock (
    id BIGINT NOT NULL PRIMARY KEY CHECK (id = 1),
    trusted BIGINT NOT NULL
);
