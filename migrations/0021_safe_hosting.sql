-- What a host needs so that nothing is lost, and nothing that was deleted stays.

-- A marker is a hash of a Discord id. With it, a restore knows which accounts to delete again.
CREATE TABLE erasures (
    id BIGINT NOT NULL PRIMARY KEY,
    marker TEXT NOT NULL,
    at BIGINT NOT NULL
);
CREATE INDEX erasures_by_age ON erasures (at);

-- This table has one row while the file may still hold traces of deleted personal data.
CREATE TABLE traces (
    id BIGINT NOT NULL PRIMARY KEY CHECK (id = 1),
    since BIGINT NOT NULL,
    deletions BIGINT NOT NULL
);

CREATE TABLE banned_servers (
    id BIGINT NOT NULL PRIMARY KEY
);

-- This is 1 once the bot itself is known to have been a member, and not only its commands.
ALTER TABLE servers ADD COLUMN had_the_bot BIGINT NOT NULL DEFAULT 0;
-- Discord has not listed the server among the bot's since this time.
ALTER TABLE servers ADD COLUMN absent_since BIGINT;
UPDATE servers SET had_the_bot = 1 WHERE channel_id IS NOT NULL;
INSERT INTO servers (id, betting, stake_cap)
    SELECT server_id, 1, 100 FROM (SELECT server_id FROM blocks UNION SELECT server_id FROM crowns) AS known
    WHERE server_id NOT IN (SELECT id FROM servers);

-- This is the day of the player's latest move, in any server or none.
ALTER TABLE players ADD COLUMN last_day BIGINT NOT NULL DEFAULT 0;
UPDATE players SET last_day = played.day
    FROM (SELECT player_id, MAX(day) AS day
        FROM (SELECT player_id, last_day AS day FROM memberships UNION ALL SELECT player_id, day FROM dailies) AS days
        GROUP BY player_id) AS played
    WHERE played.player_id = players.id;

-- The bot and the terminal may share a database, and each runs only its own jobs. The terminal is server 1.
ALTER TABLE jobs ADD COLUMN front_end TEXT NOT NULL DEFAULT 'discord';
UPDATE jobs SET front_end = 'terminal' WHERE thing = 1
    OR thing IN (SELECT id FROM challenges WHERE server_id = 1)
    OR thing IN (SELECT id FROM tournaments WHERE server_id = 1)
    OR thing IN (SELECT id FROM matches WHERE server_id = 1)
    OR thing IN (SELECT id FROM visitors WHERE server_id = 1)
    OR thing IN (SELECT id FROM raids WHERE server_id = 1);
DELETE FROM jobs WHERE kind = 'files.scrub';

-- A champion's build is a secret. A fight against a rival is no server's to replay, and a champion
-- that was made active only for lack of another wizard stops being active.
UPDATE fights SET server_id = NULL
    WHERE game = 'duel' AND second_player IS NULL AND is_sparring = 0 AND second_name IN (
        'Pip Puddifoot', 'Marina Kelp', 'Castor & Pollux', 'Percival Prim', 'Cinder Mae', 'Dizzy Whorl',
        'Brunhild Ox', 'Melissa Comb', 'Nemo Grey', 'Boris Boom', 'Halley Vesper', 'Ambrosia Vane');
UPDATE duelists SET active_wizard = NULL
    WHERE NOT EXISTS (SELECT id FROM wizards WHERE wizards.player_id = duelists.player_id AND build IS NULL);

-- These abbreviations name zones without summer time, which is not what people mean by them.
UPDATE servers SET timezone = 'America/New_York' WHERE timezone = 'EST';
UPDATE servers SET timezone = 'America/Denver' WHERE timezone = 'MST';
