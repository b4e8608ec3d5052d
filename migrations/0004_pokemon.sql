-- Pokémon of one's own, regions, and matches.

ALTER TABLE trainers ADD COLUMN visiting BIGINT;
ALTER TABLE trainers ADD COLUMN drills BIGINT NOT NULL DEFAULT 0;

ALTER TABLE pokemon ADD COLUMN id BIGINT NOT NULL DEFAULT 0;
ALTER TABLE pokemon ADD COLUMN nickname TEXT;
ALTER TABLE pokemon ADD COLUMN shiny BIGINT NOT NULL DEFAULT 0;
ALTER TABLE pokemon ADD COLUMN wins BIGINT NOT NULL DEFAULT 0;
ALTER TABLE pokemon ADD COLUMN stays BIGINT NOT NULL DEFAULT 0;
ALTER TABLE pokemon ADD COLUMN traded BIGINT NOT NULL DEFAULT 0;
-- Only of one that was traded.
ALTER TABLE pokemon ADD COLUMN first_trainer BIGINT REFERENCES players (id) ON DELETE SET NULL;
CREATE INDEX pokemon_by_first_trainer ON pokemon (first_trainer) WHERE first_trainer IS NOT NULL;
UPDATE pokemon SET id = numbered.n
    FROM (SELECT player_id, slot, ROW_NUMBER() OVER (ORDER BY player_id, slot) AS n FROM pokemon) AS numbered
    WHERE numbered.player_id = pokemon.player_id AND numbered.slot = pokemon.slot;

-- The ids of the three that a player brings to a match.
CREATE TABLE lineups (
    player_id BIGINT NOT NULL PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    picks TEXT NOT NULL
);

-- Only those in progress. One in the League is never due.
CREATE TABLE matches (
    id BIGINT NOT NULL PRIMARY KEY,
    server_id BIGINT,
    channel_id BIGINT,
    message_id BIGINT,
    first_player BIGINT REFERENCES players (id),
    second_player BIGINT REFERENCES players (id),
    due BIGINT,
    state TEXT NOT NULL
);
CREATE INDEX matches_by_first_player ON matches (first_player);
CREATE INDEX matches_by_second_player ON matches (second_player);

ALTER TABLE tournaments ADD COLUMN live TEXT NOT NULL DEFAULT '[]';
