-- A name that a player typed is never translated, even if the game has such a name too.
ALTER TABLE warriors ADD COLUMN is_typed BIGINT NOT NULL DEFAULT 0;
-- This is 1 if the first player owns both fighters, and so has typed the second one's name too.
ALTER TABLE fights ADD COLUMN is_sparring BIGINT NOT NULL DEFAULT 0;
