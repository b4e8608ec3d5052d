board-needs-a-server = Leaderboards and the House Cup only work in servers. Play in a server to get ranked.
board-place = #{ $place }
board-line = { $place } { $name } · { $score }
board-empty = Nobody's here yet. First place could be yours!
board-own-place = 📍 { $name } is #{ $place } with a score of { $score }.
board-far-place = 📍 { $name } has a score of { $score } and isn't in the top { $places } yet.
# The way in is a sentence of each board's own.
board-unranked = 📍 { $name } isn't ranked yet. { $way_in }
board-period =
    { $is_all_time ->
        [yes] All time
       *[no] This month
    }
board-period-footer =
    { $is_all_time ->
        [yes] Everything earned in this server. Only shows members who played here in the last 60 days.
       *[no] Earned in this server this month. Scores reset on the 1st of each month.
    }
board-coins = Coins
board-coins-title = 🪙 Most coins earned
board-coins-way-in = Earn coins in this server to get ranked.
