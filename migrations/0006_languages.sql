-- Languages. Each is the name of a folder in `locales/`.

-- Every move needs the player's own, so it lies in the row that every move reads.
ALTER TABLE players ADD COLUMN language TEXT;
UPDATE players SET language = (SELECT language FROM preferences WHERE player_id = id)
    WHERE id IN (SELECT player_id FROM preferences);
ALTER TABLE preferences DROP COLUMN language;

-- That of the posts, unless the server has set one.
ALTER TABLE tournaments ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE matches ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE cup_weeks ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE outbox ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
