-- A member's days follow their home zone. `kept_day` is the day on which a zone last changed, which
-- lasts at least until `kept_until`.
ALTER TABLE players ADD COLUMN timezone TEXT;
ALTER TABLE players ADD COLUMN kept_day BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN kept_until BIGINT NOT NULL DEFAULT 0;

-- A server in the west must not go back to a week whose cup has been awarded. Week 0 began on day -3.
ALTER TABLE servers ADD COLUMN kept_day BIGINT NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN kept_until BIGINT NOT NULL DEFAULT 0;
UPDATE servers SET kept_day = COALESCE(
    (SELECT MAX(week) * 7 + 4 FROM cup_weeks WHERE server_id = servers.id AND gryffindor IS NOT NULL), 0);

-- A streak lasts at least until the time that held when it was last extended.
ALTER TABLE dailies ADD COLUMN safe_until BIGINT NOT NULL DEFAULT 0;
UPDATE dailies SET safe_until = (day + 3) * 86400;
ALTER TABLE puzzles ADD COLUMN safe_until BIGINT NOT NULL DEFAULT 0;
UPDATE puzzles SET safe_until = (finished_day + 2) * 86400;

ALTER TABLE servers ADD COLUMN solo_play TEXT NOT NULL DEFAULT 'public';

-- `last_day` is the date on which a scheduled post last ran, and `choice` is what a manager chose for it.
ALTER TABLE scheduled_posts ADD COLUMN last_day BIGINT NOT NULL DEFAULT 0;
ALTER TABLE scheduled_posts ADD COLUMN choice TEXT;

-- Each row is a member who has asked to be pinged for one kind of post. If `only_for` is not 0, they
-- asked for that one event alone.
CREATE TABLE alerts (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    server_id BIGINT NOT NULL,
    topic TEXT NOT NULL,
    only_for BIGINT NOT NULL,
    PRIMARY KEY (player_id, server_id, topic)
) /* WITHOUT ROWID */;
CREATE INDEX alerts_by_topic ON alerts (server_id, topic);
INSERT INTO alerts SELECT player_id, server_id, 'night', MAX(id)
    FROM reminders JOIN tournaments ON id = tournament_id
    WHERE stage = 'lobby' AND server_id IS NOT NULL GROUP BY player_id, server_id;
DROP TABLE reminders;

-- This number says in which way a visitor arrives.
ALTER TABLE visitors ADD COLUMN entrance BIGINT NOT NULL DEFAULT 0;
