-- Champions, rivals, belts, and how members have done against each other.

-- Only a member's champion has a build. Its other columns follow from the build.
ALTER TABLE wizards ADD COLUMN build TEXT;

CREATE TABLE rivals (
    player_id BIGINT NOT NULL PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    wins BIGINT NOT NULL,
    -- The next rival comes with this build, and has beaten the player so many times.
    build TEXT NOT NULL,
    losses BIGINT NOT NULL
);

-- A belt without a row is held by one of the game's own characters, who has never defended it.
CREATE TABLE belts (
    server_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    channel_id BIGINT,
    language TEXT NOT NULL,
    -- This is NULL while one of the game's own characters holds the belt, with `guests_build`.
    player_id BIGINT REFERENCES players (id) ON DELETE CASCADE,
    guests_build TEXT,
    since BIGINT NOT NULL,
    defenses BIGINT NOT NULL,
    last_defense BIGINT,
    PRIMARY KEY (server_id, game)
) /* WITHOUT ROWID */;
CREATE INDEX belts_by_player ON belts (player_id) WHERE player_id IS NOT NULL;

-- A member challenges for a belt with this build, or defends it.
CREATE TABLE belt_builds (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    server_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    build TEXT NOT NULL,
    PRIMARY KEY (player_id, server_id, game)
) /* WITHOUT ROWID */;

-- These are the longest reigns that have ended.
CREATE TABLE reigns (
    server_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    since BIGINT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    seconds BIGINT NOT NULL,
    defenses BIGINT NOT NULL,
    PRIMARY KEY (server_id, game, since, player_id)
) /* WITHOUT ROWID */;
CREATE INDEX reigns_by_player ON reigns (player_id);

-- The player with the lower id comes first.
CREATE TABLE rivalries (
    first_player BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    second_player BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    first_wins BIGINT NOT NULL,
    second_wins BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (first_player, second_player)
) /* WITHOUT ROWID */;
CREATE INDEX rivalries_by_second_player ON rivalries (second_player);
CREATE INDEX rivalries_by_age ON rivalries (at);

CREATE INDEX memberships_by_day ON memberships (server_id, last_day);
