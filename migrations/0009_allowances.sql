-- What a player has used of each daily allowance is one JSON list, in the row that every move reads.

ALTER TABLE players ADD COLUMN allowances TEXT;

CREATE TABLE used_allowances (player_id BIGINT NOT NULL, entry TEXT NOT NULL);
INSERT INTO used_allowances
    SELECT id, '{"day":' || winnings_day || ',"name":"winnings","amount":' || winnings || '}'
    FROM players WHERE winnings <> 0;
INSERT INTO used_allowances
    SELECT player_id, '{"day":' || earned_day || ',"name":"adventure","amount":' || earned || '}'
    FROM trainers WHERE earned > 0;
INSERT INTO used_allowances
    SELECT player_id, '{"day":' || day || ',"name":"daily","amount":1}' FROM dailies;
INSERT INTO used_allowances
    SELECT player_id, '{"day":' || day || ',"name":"cup.tried","scope":"' || server_id || ':' || feat || '","amount":1}'
    FROM cup_feats;
INSERT INTO used_allowances
    SELECT player_id, '{"day":' || day || ',"name":"cup.scored","scope":"' || server_id || ':' || feat || '","amount":1}'
    FROM cup_feats WHERE scored = 1;
-- A tally has one mark for each fight, with spaces between them. Each mark becomes an entry.
INSERT INTO used_allowances
    SELECT player_id, head || REPLACE(marks, ' ', '"},' || head) || '"}'
    FROM (SELECT player_id, marks, '{"day":' || day || ',"name":"' || name || '","amount":1,"scope":"' AS head FROM tallies) AS headed;

UPDATE players SET allowances = '[' || lists.entries || ']'
    FROM (SELECT player_id, string_agg(entry, ',') AS entries FROM used_allowances GROUP BY player_id) AS lists
    WHERE lists.player_id = players.id;

DROP TABLE used_allowances;
DROP TABLE tallies;
DROP TABLE cup_feats;
ALTER TABLE players DROP COLUMN winnings_day;
ALTER TABLE players DROP COLUMN winnings;
ALTER TABLE trainers DROP COLUMN earned_day;
ALTER TABLE trainers DROP COLUMN earned;
