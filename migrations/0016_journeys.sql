-- Journeys, the ranch, and the best result at each gym.

-- This is the region in which the current journey began.
ALTER TABLE trainers ADD COLUMN home BIGINT NOT NULL DEFAULT 1;
-- A journey may begin in the regions from the first up to this one.
ALTER TABLE trainers ADD COLUMN open_regions BIGINT NOT NULL DEFAULT 1;
-- These are the stars that the party has earned in its current region.
ALTER TABLE trainers ADD COLUMN stars BIGINT NOT NULL DEFAULT 0;
-- There is a digit for each gym, up to the last one that was won.
ALTER TABLE trainers ADD COLUMN best_stars TEXT NOT NULL DEFAULT '';
UPDATE trainers SET open_regions = CASE WHEN level > 64 THEN 9 ELSE (level - 1) / 8 + 1 END WHERE level > 8;

-- Only the sum of a trainer's stars was stored, so it is spread over the gyms that they have won.
CREATE TABLE old_stars (player_id BIGINT NOT NULL PRIMARY KEY, gyms BIGINT NOT NULL, stars BIGINT NOT NULL);
INSERT INTO old_stars
    SELECT player_id, CASE WHEN level > 73 THEN 72 ELSE level - 1 END,
        COALESCE((SELECT times FROM deeds WHERE deeds.player_id = trainers.player_id AND name = 'star'), 0)
            * CASE WHEN level > 73 THEN 72 ELSE level - 1 END / (level - 1)
    FROM trainers WHERE level > 1;
UPDATE old_stars SET stars = CASE WHEN stars < gyms THEN gyms WHEN stars > 3 * gyms THEN 3 * gyms ELSE stars END;
UPDATE trainers SET
    stars = ((level - 2) % 8 + 1) * old_stars.stars / gyms,
    best_stars =
        SUBSTR(REPLACE('xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx', 'x', CAST(old_stars.stars / gyms + 1 AS TEXT)), 1, CAST(old_stars.stars % gyms AS INTEGER))
        || SUBSTR(REPLACE('xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx', 'x', CAST(old_stars.stars / gyms AS TEXT)), 1, CAST(gyms - old_stars.stars % gyms AS INTEGER))
    FROM old_stars WHERE old_stars.player_id = trainers.player_id;
UPDATE standings SET score = old_stars.stars FROM old_stars
    WHERE old_stars.player_id = standings.player_id AND board = 'stars' AND season = 0 AND score > old_stars.stars;
DROP TABLE old_stars;

CREATE TABLE ranches (
    player_id BIGINT NOT NULL PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    size BIGINT NOT NULL
);

CREATE TABLE ranch (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    id BIGINT NOT NULL,
    species TEXT NOT NULL,
    number BIGINT,
    element TEXT NOT NULL CHECK (element IN ('Fire', 'Water', 'Grass')),
    hp BIGINT NOT NULL CHECK (hp BETWEEN 0 AND max_hp),
    max_hp BIGINT NOT NULL CHECK (max_hp > 0),
    bonus BIGINT NOT NULL,
    tags TEXT NOT NULL,
    nickname TEXT,
    shiny BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    stays BIGINT NOT NULL,
    traded BIGINT NOT NULL,
    first_trainer BIGINT REFERENCES players (id) ON DELETE SET NULL,
    PRIMARY KEY (player_id, id)
) /* WITHOUT ROWID */;
CREATE INDEX ranch_by_first_trainer ON ranch (first_trainer) WHERE first_trainer IS NOT NULL;
