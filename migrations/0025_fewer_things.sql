-- There are no practice raids any more. Their raiders keep their own records of them.
DELETE FROM raiders WHERE raid_id IN (SELECT id FROM raids WHERE stage = 'practiced');
DELETE FROM raids WHERE stage = 'practiced';
-- A raid that would have been practice waits for the next day.
ALTER TABLE raids RENAME COLUMN practice_until TO not_before;
UPDATE raids SET due = not_before WHERE stage = 'open' AND due < not_before;
UPDATE jobs SET due = (SELECT raids.due FROM raids WHERE id = thing)
    WHERE kind = 'raid.attack' AND thing IN (SELECT id FROM raids WHERE stage = 'open');
-- A raid with too few raiders waits until this time.
ALTER TABLE raids ADD COLUMN latest_start BIGINT NOT NULL DEFAULT 0;
UPDATE raids SET latest_start =
    CASE WHEN opener IS NOT NULL AND due < opened_at + 86400 THEN opened_at + 86400 ELSE due END;

-- Nobody who has played before is treated as a newcomer.
ALTER TABLE players ADD COLUMN days_played BIGINT NOT NULL DEFAULT 0;
UPDATE players SET days_played = 3;

-- The fourth quest of a day is gone. Its count was one digit.
UPDATE quests SET progress = SUBSTR(progress, 1, LENGTH(progress) - 3) || ']';
-- A quest for two wild Pokémon has become a quest for one, which must still pay if it is half done.
UPDATE quests SET progress = SUBSTR(progress, 1, 3) || '0' || SUBSTR(progress, 5)
    WHERE round > 0 AND (round - 1) % 3 = 0 AND SUBSTR(progress, 4, 1) = '1';

-- A house's score was in tenths of a point. Whoever won a week still has more.
UPDATE cup_weeks SET
    gryffindor = (gryffindor + CASE WHEN gryffindor > slytherin THEN 9 ELSE 0 END) / 10,
    slytherin = (slytherin + CASE WHEN slytherin > gryffindor THEN 9 ELSE 0 END) / 10;
-- Each digit is one of the member's best rolls of the week.
ALTER TABLE cup_points ADD COLUMN best_rolls BIGINT NOT NULL DEFAULT 0;

-- A member last had this kind of prize in this week, in whichever server.
CREATE TABLE weekly_prizes (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    week BIGINT NOT NULL,
    PRIMARY KEY (player_id, kind)
) /* WITHOUT ROWID */;
INSERT INTO weekly_prizes SELECT player_id, 'cup', week FROM cup_prizes;
DROP TABLE cup_prizes;
INSERT INTO weekly_prizes SELECT player_id, 'game_night', (MAX(at) / 86400 + 3) / 7 FROM ledger
    WHERE reason = 'game_night' AND player_id IS NOT NULL GROUP BY player_id;
UPDATE tournaments SET occasion = 'game_night' WHERE occasion = 'encore';

-- A champion becomes its owner's secret build. Without a name, members fight under their own.
CREATE TABLE secret_builds (
    player_id BIGINT NOT NULL PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    name TEXT,
    -- Without a build, the member gets another sound one for each fight.
    build TEXT,
    -- This is set if others may have seen the old build, until the member has chosen again.
    is_exposed BIGINT NOT NULL
);
INSERT INTO secret_builds
    SELECT player_id,
        CASE WHEN wizards.name NOT IN (players.name, players.name || ' II', players.name || ' III')
            THEN wizards.name END,
        build,
        CASE WHEN wizards.id IN (SELECT active_wizard FROM duelists WHERE player_id = players.id)
            OR wins > COALESCE((SELECT wins FROM rivals WHERE player_id = players.id), 0)
            OR (losses > 0 AND NOT EXISTS (SELECT wins FROM rivals WHERE player_id = players.id))
            OR EXISTS (SELECT id FROM fights WHERE first_player = players.id AND game = 'duel'
                AND first_name = wizards.name AND first_name <> players.name AND server_id IS NOT NULL)
            THEN 1 ELSE 0 END
    FROM wizards JOIN players ON players.id = player_id WHERE build IS NOT NULL;
-- A champion that has fought ordinary duels stays, as an ordinary wizard.
DELETE FROM wizards WHERE build IS NOT NULL
    AND player_id IN (SELECT player_id FROM secret_builds WHERE is_exposed = 0);
-- Every champion began as 7.steady, so that build was no choice and is no secret.
UPDATE secret_builds SET build = NULL WHERE is_exposed = 1 OR (build = '7.steady' AND name IS NULL);
ALTER TABLE wizards DROP COLUMN build;
ALTER TABLE rivals DROP COLUMN losses;

-- A member has challenged for the belt whose turn it is on that day. Their build is in belt_builds.
CREATE TABLE belt_entries (
    player_id BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    server_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    PRIMARY KEY (player_id, server_id, day)
) /* WITHOUT ROWID */;
CREATE INDEX belt_entries_by_day ON belt_entries (server_id, day);
-- This lists the fights of the belt's latest contest.
ALTER TABLE belts ADD COLUMN contest TEXT;
ALTER TABLE belts DROP COLUMN last_defense;
ALTER TABLE belts DROP COLUMN guests_build;
ALTER TABLE belts DROP COLUMN channel_id;
ALTER TABLE belts DROP COLUMN language;

-- A final is now one animation.
DELETE FROM outbox WHERE kind = 'tournament.moment';
