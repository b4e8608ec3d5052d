-- This holds the choices that a member has made for their character, as JSON.
ALTER TABLE players ADD COLUMN look TEXT;

-- Whoever has beaten a rival gets what that rival now gives up.
INSERT INTO purchases (player_id, item, price)
    SELECT player_id, item, 0 FROM rivals JOIN (
        SELECT 0 AS beaten_before, 'hat-pip' AS item
        UNION ALL SELECT 1, 'staff-marina'
        UNION ALL SELECT 2, 'hat-twins'
        UNION ALL SELECT 3, 'hat-percival'
        UNION ALL SELECT 4, 'staff-cinder'
        UNION ALL SELECT 5, 'hat-dizzy'
        UNION ALL SELECT 6, 'staff-brunhild'
        UNION ALL SELECT 7, 'hat-melissa'
        UNION ALL SELECT 8, 'hat-nemo'
        UNION ALL SELECT 9, 'hat-boris'
        UNION ALL SELECT 10, 'hat-halley'
        UNION ALL SELECT 11, 'hat-ambrosia'
    ) AS trophies ON wins > beaten_before;

-- A visitor's picture now comes from its species.
ALTER TABLE visitors DROP COLUMN sprite;
