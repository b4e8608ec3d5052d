-- The fees of entrants who erased their account after the start stay in a tournament's pot.
ALTER TABLE tournaments ADD COLUMN forfeits BIGINT NOT NULL DEFAULT 0;
