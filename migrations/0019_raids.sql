-- A home is a server's id or, for a member who raids outside any server, minus that member's id.
CREATE TABLE campaigns (
    home BIGINT NOT NULL PRIMARY KEY,
    -- This is set only where the home is a member.
    player_id BIGINT REFERENCES players (id) ON DELETE CASCADE,
    progress TEXT NOT NULL,
    -- A raid last counted on this day.
    last_day BIGINT NOT NULL
);
CREATE INDEX campaigns_by_player ON campaigns (player_id) WHERE player_id IS NOT NULL;

CREATE TABLE raids (
    id BIGINT NOT NULL PRIMARY KEY,
    home BIGINT NOT NULL REFERENCES campaigns (home) ON DELETE CASCADE,
    opener BIGINT REFERENCES players (id) ON DELETE SET NULL,
    server_id BIGINT,
    channel_id BIGINT,
    language TEXT NOT NULL,
    stage TEXT NOT NULL,
    opened_at BIGINT NOT NULL,
    -- Once the raid is over, this is when it ended.
    due BIGINT NOT NULL,
    -- If the home had its raid on the day on which this one opened, this is the end of that day.
    practice_until BIGINT,
    seed TEXT NOT NULL,
    plan TEXT NOT NULL,
    attack TEXT,
    -- This is set if the story has a message of its own, which has told this many fronts.
    fronts_told BIGINT
);
CREATE UNIQUE INDEX open_raids ON raids (home) WHERE stage = 'open';
CREATE INDEX raids_by_home ON raids (home, due);
CREATE INDEX raids_by_age ON raids (due);
CREATE INDEX raids_by_opener ON raids (opener) WHERE opener IS NOT NULL;

CREATE TABLE raiders (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    raid_id BIGINT NOT NULL REFERENCES raids (id) ON DELETE CASCADE,
    front TEXT NOT NULL,
    build TEXT NOT NULL,
    fighter TEXT NOT NULL,
    -- These describe the raider's latest move, with the raid's chances in millionths.
    step BIGINT NOT NULL,
    chance_before BIGINT NOT NULL,
    chance_after BIGINT NOT NULL,
    -- The attack knows the raider by this number.
    place BIGINT,
    -- The raider gets their prize together with this record of their fight.
    fight_id BIGINT,
    may_throw BIGINT NOT NULL,
    PRIMARY KEY (player_id, raid_id)
) /* WITHOUT ROWID */;
CREATE INDEX raiders_by_raid ON raiders (raid_id, step);
