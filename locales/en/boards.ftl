command-leaderboard = See the House Cup, or this server's best players
    .board = Which board; by default the cup

board-needs-a-server = Boards and the House Cup belong to servers. Play in one to get on them.
board-place = #{ $place }
board-line = { $place } { $name } · { $score }
board-empty = Nobody yet. First place is there for the taking.
board-own-place = 📍 { $name } is #{ $place } with { $score }.
# The way in is a sentence of each board's own.
board-unranked = 📍 { $name } is not ranked yet. { $way_in }
board-coins = Coins
board-coins-title = 🪙 The richest
board-coins-way-in = Earn coins here to get on the board.
