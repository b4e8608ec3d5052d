-- These tables get the names that the code uses for them.
ALTER TABLE turns RENAME TO conflict_keys;
ALTER TABLE routines RENAME TO scheduled_posts;
ALTER TABLE deeds RENAME TO stats;
ALTER TABLE crowns RENAME TO champions;
ALTER TABLE servers RENAME COLUMN last_routine_at TO last_scheduled_at;
