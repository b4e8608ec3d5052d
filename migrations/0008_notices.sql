-- What happened to a player while they were away waits here, as a JSON list, for their next move.
ALTER TABLE players ADD COLUMN notices TEXT;

-- This is the language of the player's Discord at their latest move. A notice waits in that language.
ALTER TABLE players ADD COLUMN client_language TEXT;
