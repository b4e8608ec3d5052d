-- These tables get the names that the code uses for them.
ALTER TABLE turns RENAME TO conflict_keys;
ALTER TABLE routines RENAME TO scheduled_posts;
ALTER TABLE deeds RENAME TO stats;
ALTER TABLE crowns RENAME TO champions;
ALTER TABLE servers RENAME COLUMN last_routine_at TO last_scheduled_at;

-- Jobs, posts and roles are leased in one way. Nobody takes a row before `not_before`.
ALTER TABLE jobs RENAME COLUMN failures TO attempts;
ALTER TABLE jobs ADD COLUMN not_before BIGINT NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN not_before BIGINT NOT NULL DEFAULT 0;
ALTER TABLE outbox DROP COLUMN failures;
ALTER TABLE champions ADD COLUMN not_before BIGINT NOT NULL DEFAULT 0;
ALTER TABLE champions ADD COLUMN attempts BIGINT NOT NULL DEFAULT 0;

-- A row that was stored at a time that has yet to come is from a clock that was ahead.
ALTER TABLE jobs ADD COLUMN stored_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN stored_at BIGINT NOT NULL DEFAULT 0;

-- The posting policy applies to a post that nobody asked for.
ALTER TABLE outbox ADD COLUMN is_unasked BIGINT NOT NULL DEFAULT 0;

-- Something in this server waits for the end of this day.
CREATE TABLE awaited_days (
    server_id BIGINT NOT NULL PRIMARY KEY,
    day BIGINT NOT NULL
);
INSERT INTO awaited_days SELECT thing, due / 86400 FROM jobs WHERE kind = 'belts.nightfall';
UPDATE jobs SET kind = 'server.midnight', due = (due / 86400 + 1) * 86400 WHERE kind = 'belts.nightfall';

-- Declaring a war cost 30 steel under schema 1, which the challenger now gets back.
UPDATE armories SET steel = CASE WHEN steel < 70 THEN steel + 30 WHEN steel < 100 THEN 100 ELSE steel END
    WHERE player_id IN (SELECT challenger FROM challenges WHERE game = 'war' AND terms NOT LIKE '%is_free%');

-- Schema 7 counted three quests, and there are four.
UPDATE quests SET progress = REPLACE(progress, ']', ',0]')
    WHERE LENGTH(progress) - LENGTH(REPLACE(progress, ',', '')) = 2;

DELETE FROM jobs WHERE kind = 'prune.misdated';
