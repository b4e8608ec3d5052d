-- What keeps the file small.

CREATE INDEX ledger_by_age ON ledger (at) WHERE reason <> 'carried';

-- Each of these is counted as a deed.
DELETE FROM scores WHERE name IN ('duel_wins', 'battle_wins', 'war_wins', 'league_rungs', 'tournament_titles');
