-- A routine is something that a server has asked the bot to do at certain hours of its week.

-- The name is that of an IANA time zone. NULL means UTC.
ALTER TABLE servers ADD COLUMN timezone TEXT;

CREATE TABLE routines (
    server_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    -- Each weekday is a bit, and Monday is the lowest.
    weekdays BIGINT NOT NULL,
    -- Each hour of the day is a bit, and midnight is the lowest.
    hours BIGINT NOT NULL,
    -- This is the scheduled time for which it last ran.
    last_time BIGINT NOT NULL,
    PRIMARY KEY (server_id, kind)
) /* WITHOUT ROWID */;
