-- On PostgreSQL, two transactions that share a row here cannot run side by side. SQLite has only one
-- writer, and leaves the table empty. An id is the remainder of a division, so it names nobody.
CREATE TABLE turns (
    id BIGINT NOT NULL PRIMARY KEY,
    taken BIGINT NOT NULL
);
