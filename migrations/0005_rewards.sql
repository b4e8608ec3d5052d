-- The puzzle, quests, achievements and the shop.

ALTER TABLE players ADD COLUMN theme TEXT;
ALTER TABLE players ADD COLUMN title TEXT;
ALTER TABLE cup_feats ADD COLUMN scored BIGINT NOT NULL DEFAULT 1;

-- The player's latest puzzle.
CREATE TABLE puzzles (
    player_id BIGINT NOT NULL PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    day BIGINT NOT NULL,
    tries TEXT NOT NULL,
    shared BIGINT NOT NULL,
    finished_day BIGINT NOT NULL,
    streak BIGINT NOT NULL
);

CREATE TABLE quests (
    player_id BIGINT NOT NULL PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    day BIGINT NOT NULL,
    -- On how many earlier days the player had quests.
    round BIGINT NOT NULL,
    progress TEXT NOT NULL,
    done_this_week BIGINT NOT NULL
);

CREATE TABLE purchases (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    item TEXT NOT NULL,
    price BIGINT NOT NULL,
    PRIMARY KEY (player_id, item)
) /* WITHOUT ROWID */;

-- What the stored game proves counts towards achievements.
INSERT INTO scores (player_id, name, value)
    SELECT player_id, CASE name
        WHEN 'duel_wins' THEN 'deed.duel_won'
        WHEN 'battle_wins' THEN 'deed.battle_won'
        WHEN 'war_wins' THEN 'deed.war_won'
        WHEN 'league_rungs' THEN 'deed.league_rung'
        ELSE 'deed.tournament_won' END, value
    FROM scores WHERE name IN ('duel_wins', 'battle_wins', 'war_wins', 'league_rungs', 'tournament_titles');
INSERT INTO scores (player_id, name, value) SELECT player_id, 'deed.gym_won', level - 1 FROM trainers WHERE level > 1;
INSERT INTO scores (player_id, name, value)
    SELECT player_id, 'deed.caught', COUNT(*) - 1 FROM pokedex WHERE caught = 1 GROUP BY player_id HAVING COUNT(*) > 1;
INSERT INTO scores (player_id, name, value) SELECT player_id, 'deed.daily', streak FROM dailies;
