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
fame-tab = Hall of fame
fame-title = 🏛️ Hall of fame
fame-empty = When a month ends, the winner of each leaderboard is kept here.
fame-earlier = Earlier months
season-heading =
    🏛️ **Winners of { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }**
season-winner = 🥇 { $board }: { $name } ({ $score })
board-period-footer =
    { $is_all_time ->
        [yes] Everything earned in this server. Only shows members who played here in the last 60 days.
       *[no] Earned in this server this month. Scores reset on the 1st of each month.
    }
board-coins = Coins
board-coins-title = 🪙 Most coins earned
board-coins-way-in = Earn coins in this server to get ranked.
board-others = Other leaderboards…
