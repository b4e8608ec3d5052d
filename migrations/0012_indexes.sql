-- The cup's prizes are paid in portions, and each portion must find its members at once.
CREATE INDEX cup_points_unpaid ON cup_points (server_id, week, house) WHERE prize IS NULL;

-- Pruning must find what is old without reading all the rest.
CREATE INDEX pings_by_age ON pings (at);
CREATE INDEX departures_by_day ON departures (day);
CREATE INDEX closed_channels_by_age ON closed_channels (at);
CREATE INDEX tournaments_by_due ON tournaments (due);
