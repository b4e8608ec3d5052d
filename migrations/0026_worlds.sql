-- The game is in this world. A game that had players before there were worlds is in the classic one.
CREATE TABLE world (
    id BIGINT PRIMARY KEY CHECK (id = 1),
    name TEXT NOT NULL
);
INSERT INTO world (id, name) SELECT 1, 'classic' WHERE EXISTS (SELECT id FROM players);

-- A picture in a host's folder was dealt this type, rarity and region. Its place is its turn in the deal.
CREATE TABLE deals (
    world TEXT NOT NULL,
    name TEXT NOT NULL,
    place BIGINT NOT NULL,
    element TEXT NOT NULL,
    rarity TEXT NOT NULL,
    region BIGINT NOT NULL,
    PRIMARY KEY (world, name)
) /* WITHOUT ROWID */;

-- No world renames a spell that a player typed. A custom wizard has no house, and has typed spells unless
-- it has the default book.
UPDATE wizards SET spells = REPLACE(spells, ',"power":', ',"is_typed":true,"power":')
    WHERE house IS NULL AND spells <> '[{"name":"Wingardium Leviosa","power":0}]';

-- The fight is put away until this world returns.
ALTER TABLE fights ADD COLUMN away_in TEXT;

-- Each of these tables holds the rows of another table that are put away until their world returns.
CREATE TABLE away_trainers (
    world TEXT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    step BIGINT,
    level BIGINT,
    hp BIGINT,
    potions BIGINT,
    balls BIGINT,
    lead_slot BIGINT,
    map TEXT,
    tile BIGINT,
    gym TEXT,
    scene TEXT,
    visiting BIGINT,
    drills BIGINT,
    home BIGINT,
    open_regions BIGINT,
    stars BIGINT,
    best_stars TEXT,
    PRIMARY KEY (player_id, world)
) /* WITHOUT ROWID */;
CREATE TABLE away_pokemon (
    world TEXT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    slot BIGINT,
    id BIGINT,
    species TEXT,
    number BIGINT,
    element TEXT,
    hp BIGINT,
    max_hp BIGINT,
    bonus BIGINT,
    tags TEXT,
    nickname TEXT,
    shiny BIGINT,
    wins BIGINT,
    stays BIGINT,
    traded BIGINT,
    first_trainer BIGINT REFERENCES players (id) ON DELETE SET NULL,
    PRIMARY KEY (player_id, world, slot)
) /* WITHOUT ROWID */;
CREATE INDEX away_pokemon_by_first_trainer ON away_pokemon (first_trainer) WHERE first_trainer IS NOT NULL;
CREATE TABLE away_pokedex (
    world TEXT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    species TEXT,
    caught BIGINT,
    PRIMARY KEY (player_id, world, species)
) /* WITHOUT ROWID */;
CREATE TABLE away_full_regions (
    world TEXT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    region BIGINT,
    PRIMARY KEY (player_id, world, region)
) /* WITHOUT ROWID */;
CREATE TABLE away_ranches (
    world TEXT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    size BIGINT,
    PRIMARY KEY (player_id, world)
) /* WITHOUT ROWID */;
CREATE TABLE away_ranch (
    world TEXT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    id BIGINT,
    species TEXT,
    number BIGINT,
    element TEXT,
    hp BIGINT,
    max_hp BIGINT,
    bonus BIGINT,
    tags TEXT,
    nickname TEXT,
    shiny BIGINT,
    wins BIGINT,
    stays BIGINT,
    traded BIGINT,
    first_trainer BIGINT REFERENCES players (id) ON DELETE SET NULL,
    PRIMARY KEY (player_id, world, id)
) /* WITHOUT ROWID */;
CREATE INDEX away_ranch_by_first_trainer ON away_ranch (first_trainer) WHERE first_trainer IS NOT NULL;
CREATE TABLE away_lineups (
    world TEXT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    picks TEXT,
    PRIMARY KEY (player_id, world)
) /* WITHOUT ROWID */;
CREATE TABLE away_standings (
    world TEXT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    server_id BIGINT,
    board TEXT,
    season BIGINT,
    score BIGINT,
    PRIMARY KEY (player_id, world, server_id, board, season)
) /* WITHOUT ROWID */;
CREATE TABLE away_news (
    world TEXT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    server_id BIGINT,
    day BIGINT,
    kind TEXT,
    detail TEXT,
    weight BIGINT,
    PRIMARY KEY (player_id, world, server_id, day, kind, detail)
) /* WITHOUT ROWID */;
CREATE TABLE away_matches (
    world TEXT NOT NULL,
    id BIGINT,
    server_id BIGINT,
    channel_id BIGINT,
    language TEXT,
    first_player BIGINT REFERENCES players (id) ON DELETE CASCADE,
    second_player BIGINT REFERENCES players (id) ON DELETE CASCADE,
    due BIGINT,
    state TEXT,
    PRIMARY KEY (id)
) /* WITHOUT ROWID */;
CREATE INDEX away_matches_by_first_player ON away_matches (first_player);
CREATE INDEX away_matches_by_second_player ON away_matches (second_player);
