-- What happened to a player while they were away waits here, as a JSON list, for their next move.
ALTER TABLE players ADD COLUMN notices TEXT;
