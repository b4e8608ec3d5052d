-- `scores` held counts, ratings, a stock, a set of regions and a week. Each gets a table of its own.

CREATE TABLE deeds (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    times BIGINT NOT NULL,
    PRIMARY KEY (player_id, name)
) /* WITHOUT ROWID */;
INSERT INTO deeds SELECT player_id, SUBSTR(name, 6), value FROM scores WHERE name LIKE 'deed.%';
INSERT INTO deeds SELECT player_id, 'star', value FROM scores WHERE name = 'stars';
INSERT INTO deeds SELECT player_id, 'duel_lost', value FROM scores WHERE name = 'duel_losses';

CREATE TABLE ratings (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    board TEXT NOT NULL,
    rating BIGINT NOT NULL,
    PRIMARY KEY (player_id, board)
) /* WITHOUT ROWID */;
INSERT INTO ratings SELECT player_id, 'wars', value FROM scores WHERE name = 'war_rating';
INSERT INTO ratings SELECT player_id, 'matches', value FROM scores WHERE name = 'match_rating';

CREATE TABLE supplies (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    item TEXT NOT NULL,
    amount BIGINT NOT NULL,
    PRIMARY KEY (player_id, item)
) /* WITHOUT ROWID */;
INSERT INTO supplies SELECT player_id, 'lure', value FROM scores WHERE name = 'lure_uses';

-- These are the regions whose prize for a full Pokédex has been paid.
CREATE TABLE full_regions (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    region BIGINT NOT NULL,
    PRIMARY KEY (player_id, region)
) /* WITHOUT ROWID */;
INSERT INTO full_regions
    WITH RECURSIVE regions (region) AS (SELECT 1 UNION ALL SELECT region + 1 FROM regions WHERE region < 9)
    SELECT player_id, region FROM scores, regions WHERE name = 'full_regions' AND ((value >> region) & 1) = 1;

-- A player gets one prize a week, in however many servers they win. This is the week of the latest.
CREATE TABLE cup_prizes (
    player_id BIGINT NOT NULL PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    week BIGINT NOT NULL
);
INSERT INTO cup_prizes SELECT player_id, value FROM scores WHERE name = 'cup_prize_week';

DROP TABLE scores;
