board-needs-a-server = Boards and the House Cup belong to servers. Play in one to get on them.
board-place = #{ $place }
board-line = { $place } { $name } · { $score }
board-empty = Nobody yet. First place is there for the taking.
board-own-place = 📍 { $name } is #{ $place } with { $score }.
board-far-place = 📍 { $name } has { $score }, and is not yet among the first { $places }.
# The way in is a sentence of each board's own.
board-unranked = 📍 { $name } is not ranked yet. { $way_in }
board-period =
    { $is_all_time ->
        [yes] All time
       *[no] This season
    }
board-period-footer =
    { $is_all_time ->
        [yes] Earned in this server, by members who have played here in the last 60 days.
       *[no] Earned in this server this month. On the first, everyone starts anew.
    }
board-coins = Coins
board-coins-title = 🪙 The richest
board-coins-way-in = Earn coins here to get on the board.
