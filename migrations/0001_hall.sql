-- Only BIGINT and TEXT, so that SQLite and PostgreSQL read this alike. For SQLite, `db::schema`
-- uncomments each WITHOUT ROWID, which suits a table of short rows with a key of several columns.
-- Times are Unix seconds and days count from 1970-01-01 UTC. An id is that of the request that made
-- the row, and a step that of the request that last changed it.

CREATE TABLE receipts (
    id BIGINT NOT NULL PRIMARY KEY,
    at BIGINT NOT NULL
);

CREATE TABLE players (
    id BIGINT NOT NULL PRIMARY KEY,
    name TEXT NOT NULL,
    coins BIGINT NOT NULL DEFAULT 0 CHECK (coins >= 0),
    -- The day on which this account replaced one deleted that same day.
    returned_day BIGINT NOT NULL DEFAULT 0,
    house TEXT CHECK (house IN ('gryffindor', 'slytherin')),
    daily_day BIGINT NOT NULL DEFAULT 0,
    streak BIGINT NOT NULL DEFAULT 0 CHECK (streak >= 0),
    winnings_day BIGINT NOT NULL DEFAULT 0,
    winnings BIGINT NOT NULL DEFAULT 0,
    stars BIGINT NOT NULL DEFAULT 0 CHECK (stars >= 0),
    duel_wins BIGINT NOT NULL DEFAULT 0 CHECK (duel_wins >= 0),
    duel_losses BIGINT NOT NULL DEFAULT 0 CHECK (duel_losses >= 0),
    battle_wins BIGINT NOT NULL DEFAULT 0 CHECK (battle_wins >= 0),
    war_wins BIGINT NOT NULL DEFAULT 0 CHECK (war_wins >= 0),
    -- 0 until the first war against a member.
    elo BIGINT NOT NULL DEFAULT 0 CHECK (elo >= 0)
);

CREATE TABLE departures (
    marker TEXT NOT NULL PRIMARY KEY,
    day BIGINT NOT NULL
);

CREATE TABLE servers (
    id BIGINT NOT NULL PRIMARY KEY,
    betting BIGINT NOT NULL CHECK (betting IN (0, 1)),
    stake_cap BIGINT NOT NULL CHECK (stake_cap > 0)
);

-- The four scores copy those in players, so that each board of a server has an index of its own.
CREATE TABLE members (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    server_id BIGINT NOT NULL,
    coins BIGINT NOT NULL,
    stars BIGINT NOT NULL,
    duel_wins BIGINT NOT NULL,
    elo BIGINT NOT NULL,
    duel_day BIGINT NOT NULL DEFAULT 0,
    gym_day BIGINT NOT NULL DEFAULT 0,
    battle_day BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (player_id, server_id)
) /* WITHOUT ROWID */;
CREATE INDEX members_by_coins ON members (server_id, coins DESC, player_id) WHERE coins > 0;
CREATE INDEX members_by_stars ON members (server_id, stars DESC, player_id) WHERE stars > 0;
CREATE INDEX members_by_duel_wins ON members (server_id, duel_wins DESC, player_id) WHERE duel_wins > 0;
CREATE INDEX members_by_elo ON members (server_id, elo DESC, player_id) WHERE elo > 0;

-- A row moves `amount` into a purse from a pot. Where either is NULL, that side is the bank.
CREATE TABLE ledger (
    at BIGINT NOT NULL,
    player_id BIGINT REFERENCES players (id) ON DELETE SET NULL,
    pot BIGINT,
    amount BIGINT NOT NULL CHECK (amount <> 0),
    reason TEXT NOT NULL
);
CREATE INDEX ledger_by_player ON ledger (player_id);
CREATE INDEX ledger_by_pot ON ledger (pot) WHERE pot IS NOT NULL;

-- Only open challenges. The opponent may never have played.
CREATE TABLE challenges (
    id BIGINT NOT NULL PRIMARY KEY,
    game TEXT NOT NULL,
    challenger BIGINT NOT NULL REFERENCES players (id),
    opponent BIGINT NOT NULL CHECK (opponent <> challenger),
    expires_at BIGINT NOT NULL,
    terms TEXT NOT NULL
);
CREATE INDEX challenges_by_challenger ON challenges (challenger);
CREATE INDEX challenges_by_opponent ON challenges (opponent);
CREATE INDEX challenges_by_expiry ON challenges (expires_at);

CREATE TABLE wagers (
    challenge_id BIGINT NOT NULL REFERENCES challenges (id),
    player_id BIGINT NOT NULL REFERENCES players (id),
    side BIGINT NOT NULL CHECK (side IN (0, 1)),
    stake BIGINT NOT NULL CHECK (stake > 0),
    win BIGINT NOT NULL CHECK (win > 0),
    payer TEXT NOT NULL CHECK (payer IN ('bank', 'member')),
    PRIMARY KEY (challenge_id, player_id)
) /* WITHOUT ROWID */;
CREATE INDEX wagers_by_player ON wagers (player_id);

CREATE TABLE fights (
    id BIGINT NOT NULL PRIMARY KEY,
    game TEXT NOT NULL,
    rules BIGINT NOT NULL,
    at BIGINT NOT NULL,
    server_id BIGINT,
    first_player BIGINT REFERENCES players (id),
    second_player BIGINT REFERENCES players (id),
    first_name TEXT NOT NULL,
    second_name TEXT NOT NULL,
    seed TEXT,
    seed_hash TEXT,
    record TEXT NOT NULL,
    rematched BIGINT NOT NULL DEFAULT 0 CHECK (rematched IN (0, 1)),
    CHECK ((seed IS NULL) = (seed_hash IS NULL))
);
CREATE INDEX fights_by_first ON fights (first_player, at, id);
CREATE INDEX fights_by_second ON fights (second_player, at, id) WHERE second_player IS NOT NULL;
CREATE INDEX fights_by_age ON fights (at);

CREATE TABLE cup_points (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    server_id BIGINT NOT NULL,
    week BIGINT NOT NULL,
    house TEXT NOT NULL CHECK (house IN ('gryffindor', 'slytherin')),
    points BIGINT NOT NULL CHECK (points > 0),
    PRIMARY KEY (player_id, server_id, week)
) /* WITHOUT ROWID */;
CREATE INDEX cup_points_by_rank ON cup_points (week, server_id, points DESC, player_id);

-- Kept apart from cup_points, so that deleting an account cannot move a house's average.
CREATE TABLE cup_houses (
    server_id BIGINT NOT NULL,
    week BIGINT NOT NULL,
    house TEXT NOT NULL CHECK (house IN ('gryffindor', 'slytherin')),
    points BIGINT NOT NULL CHECK (points > 0),
    members BIGINT NOT NULL CHECK (members > 0),
    PRIMARY KEY (server_id, week, house)
) /* WITHOUT ROWID */;

CREATE TABLE wizards (
    id BIGINT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    house TEXT CHECK (house IN ('gryffindor', 'slytherin')),
    color TEXT NOT NULL,
    max_health BIGINT NOT NULL CHECK (max_health > 0),
    attack BIGINT NOT NULL CHECK (attack > 0),
    spells TEXT NOT NULL,
    wins BIGINT NOT NULL DEFAULT 0 CHECK (wins >= 0),
    losses BIGINT NOT NULL DEFAULT 0 CHECK (losses >= 0),
    PRIMARY KEY (player_id, id),
    UNIQUE (player_id, name)
) /* WITHOUT ROWID */;

CREATE TABLE duelists (
    player_id BIGINT NOT NULL PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    step BIGINT NOT NULL,
    active_wizard BIGINT,
    club_wizard TEXT NOT NULL
);

CREATE TABLE trainers (
    player_id BIGINT NOT NULL PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    step BIGINT NOT NULL,
    level BIGINT NOT NULL CHECK (level > 0),
    hp BIGINT NOT NULL CHECK (hp > 0),
    potions BIGINT NOT NULL CHECK (potions >= 0),
    balls BIGINT NOT NULL CHECK (balls >= 0),
    lead_slot BIGINT NOT NULL CHECK (lead_slot BETWEEN 0 AND 5),
    -- A letter for each tile, row by row, in upper case once visited.
    map TEXT NOT NULL,
    tile BIGINT NOT NULL CHECK (tile BETWEEN 0 AND 24),
    gym TEXT NOT NULL,
    scene TEXT NOT NULL,
    earned_day BIGINT NOT NULL,
    earned BIGINT NOT NULL CHECK (earned >= 0)
);

CREATE TABLE pokemon (
    player_id BIGINT NOT NULL REFERENCES trainers (player_id) ON DELETE CASCADE,
    slot BIGINT NOT NULL CHECK (slot BETWEEN 0 AND 5),
    species TEXT NOT NULL,
    number BIGINT,
    element TEXT NOT NULL CHECK (element IN ('Fire', 'Water', 'Grass')),
    hp BIGINT NOT NULL CHECK (hp BETWEEN 0 AND max_hp),
    max_hp BIGINT NOT NULL CHECK (max_hp > 0),
    bonus BIGINT NOT NULL,
    tags TEXT NOT NULL,
    PRIMARY KEY (player_id, slot)
) /* WITHOUT ROWID */;

CREATE TABLE pokedex (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    species TEXT NOT NULL,
    caught BIGINT NOT NULL CHECK (caught IN (0, 1)),
    PRIMARY KEY (player_id, species)
) /* WITHOUT ROWID */;

CREATE TABLE armories (
    player_id BIGINT NOT NULL PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    step BIGINT NOT NULL,
    steel BIGINT NOT NULL CHECK (steel >= 0),
    steel_day BIGINT NOT NULL,
    challenger TEXT NOT NULL,
    arena_step BIGINT NOT NULL,
    captain TEXT NOT NULL,
    war_step BIGINT NOT NULL
);

CREATE TABLE warriors (
    id BIGINT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES armories (player_id) ON DELETE CASCADE,
    -- The order of creation, which ids from two machines' clocks might not keep.
    born BIGINT NOT NULL,
    name TEXT NOT NULL,
    weapon TEXT NOT NULL,
    strength BIGINT NOT NULL CHECK (strength >= 0),
    PRIMARY KEY (player_id, id),
    UNIQUE (player_id, name)
) /* WITHOUT ROWID */;
