-- Posts get an urgency and a lifetime, and the bot remembers the messages that show them.

ALTER TABLE outbox ADD COLUMN server_id BIGINT;
-- The lower it is, the sooner the post is sent.
ALTER TABLE outbox ADD COLUMN priority BIGINT NOT NULL DEFAULT 1;
ALTER TABLE outbox ADD COLUMN expires_at BIGINT NOT NULL DEFAULT 0;
-- These are the attempts that went wrong in a way that waiting may not mend.
ALTER TABLE outbox ADD COLUMN failures BIGINT NOT NULL DEFAULT 0;
-- This is 1 if the subject has changed since the latest attempt began.
ALTER TABLE outbox ADD COLUMN is_outdated BIGINT NOT NULL DEFAULT 0;
UPDATE outbox SET expires_at = due + 86400;
UPDATE outbox SET priority = 0 WHERE kind IN ('match.field', 'tournament.page', 'tournament.moment', 'settings.hello');
DROP INDEX outbox_by_channel;
CREATE INDEX outbox_by_channel ON outbox (channel_id, priority, id);
CREATE INDEX outbox_by_priority ON outbox (priority, id);
CREATE INDEX outbox_by_subject ON outbox (kind, thing, step);

-- Each row is the latest message that shows a subject.
CREATE TABLE messages (
    kind TEXT NOT NULL,
    thing BIGINT NOT NULL,
    step BIGINT NOT NULL,
    server_id BIGINT,
    -- This is NULL where the bot may not edit the message on its own.
    channel_id BIGINT,
    language TEXT NOT NULL,
    message_id BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (kind, thing, step)
) /* WITHOUT ROWID */;
CREATE INDEX messages_by_age ON messages (at);
INSERT INTO messages SELECT 'match.field', id, 0, server_id, channel_id, language, message_id, due FROM matches
    WHERE channel_id IS NOT NULL AND message_id IS NOT NULL AND due IS NOT NULL;
ALTER TABLE matches DROP COLUMN message_id;

ALTER TABLE closed_channels ADD COLUMN server_id BIGINT;
UPDATE closed_channels SET server_id = (SELECT MIN(servers.id) FROM servers WHERE channel_id = closed_channels.id);
CREATE INDEX closed_channels_by_server ON closed_channels (server_id);

ALTER TABLE servers ADD COLUMN cup_post BIGINT NOT NULL DEFAULT 1;
