-- What the bot needs to post on its own, without becoming a nuisance.

-- This many routines have posted since anybody last made a move in the server.
ALTER TABLE servers ADD COLUMN unanswered BIGINT NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN last_routine_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN last_post_at BIGINT NOT NULL DEFAULT 0;
-- This counts the posts on the local day of `last_post_at`.
ALTER TABLE servers ADD COLUMN posts_that_day BIGINT NOT NULL DEFAULT 0;

-- Where the server has chosen no language, its posts are in that of the manager who set them up.
ALTER TABLE servers ADD COLUMN setup_language TEXT;

-- These are the games that the member played on `last_day`, with spaces between them.
ALTER TABLE memberships ADD COLUMN games TEXT NOT NULL DEFAULT '';

CREATE TABLE activity (
    server_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    -- The row without a game counts everyone who made a move.
    game TEXT NOT NULL,
    members BIGINT NOT NULL,
    PRIMARY KEY (server_id, day, game)
) /* WITHOUT ROWID */;
CREATE INDEX activity_by_age ON activity (day);

-- These are the things that tomorrow's morning post may tell.
CREATE TABLE news (
    server_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    kind TEXT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    detail TEXT NOT NULL,
    weight BIGINT NOT NULL,
    PRIMARY KEY (player_id, server_id, day, kind, detail)
) /* WITHOUT ROWID */;
CREATE INDEX news_by_weight ON news (day, server_id, kind, weight DESC);

CREATE TABLE season_winners (
    server_id BIGINT NOT NULL,
    season BIGINT NOT NULL,
    board TEXT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    score BIGINT NOT NULL,
    PRIMARY KEY (server_id, season, board)
) /* WITHOUT ROWID */;
CREATE INDEX season_winners_by_player ON season_winners (player_id);

CREATE TABLE visitors (
    id BIGINT NOT NULL PRIMARY KEY,
    server_id BIGINT NOT NULL,
    pokemon TEXT NOT NULL,
    rarity TEXT NOT NULL,
    sprite TEXT,
    leaves_at BIGINT NOT NULL,
    has_left BIGINT NOT NULL,
    is_a_gift BIGINT NOT NULL,
    giver BIGINT REFERENCES players (id) ON DELETE SET NULL
);
CREATE INDEX visitors_by_server ON visitors (server_id, leaves_at);
CREATE INDEX visitors_by_age ON visitors (leaves_at);
CREATE INDEX visitors_by_giver ON visitors (giver) WHERE giver IS NOT NULL;

CREATE TABLE throws (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    visitor_id BIGINT NOT NULL REFERENCES visitors (id) ON DELETE CASCADE,
    is_caught BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (player_id, visitor_id)
) /* WITHOUT ROWID */;
CREATE INDEX throws_by_visitor ON throws (visitor_id, is_caught, at);

ALTER TABLE tournaments ADD COLUMN occasion TEXT NOT NULL DEFAULT 'plain';
ALTER TABLE tournaments ADD COLUMN forecaster BIGINT REFERENCES players (id) ON DELETE SET NULL;
ALTER TABLE tournaments ADD COLUMN forecast_points BIGINT NOT NULL DEFAULT 0;
CREATE INDEX tournaments_by_forecaster ON tournaments (forecaster) WHERE forecaster IS NOT NULL;
CREATE INDEX tournaments_by_occasion ON tournaments (server_id, occasion, opened_at);

CREATE TABLE forecasts (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    tournament_id BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    picks TEXT NOT NULL,
    PRIMARY KEY (player_id, tournament_id)
) /* WITHOUT ROWID */;
CREATE INDEX forecasts_by_tournament ON forecasts (tournament_id);

CREATE TABLE reminders (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    tournament_id BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    PRIMARY KEY (player_id, tournament_id)
) /* WITHOUT ROWID */;
CREATE INDEX reminders_by_tournament ON reminders (tournament_id);

-- Each row is a server's latest winner of game night, and the role that goes with that.
CREATE TABLE crowns (
    server_id BIGINT NOT NULL PRIMARY KEY,
    champion BIGINT REFERENCES players (id) ON DELETE SET NULL,
    role_id BIGINT,
    -- On Discord, this member has that role from us. They may have deleted their account since.
    wearer BIGINT,
    worn_role BIGINT,
    -- This is set while Discord has yet to be told of a change.
    due BIGINT,
    fault TEXT
);
CREATE INDEX crowns_by_due ON crowns (due) WHERE due IS NOT NULL;
CREATE INDEX crowns_by_champion ON crowns (champion) WHERE champion IS NOT NULL;
