morning-name = Morning post
morning-about = Every day at 9:00, I post what happened here yesterday, with buttons for today's games.
morning-title = ☀️ Today in Duelhall
morning-welcome = 👋 Hello! From now on, this channel has something going on every day. Wild Pokémon will drop by for everyone to catch, you'll raid a villain's keep together twice a week, and there's a game night with prizes.
morning-today = There's a new puzzle, new quests and a new try at every belt. You get the next ones { $when }. Press **What next?** to see what's waiting for you.
morning-others =
    { $count ->
        [one] { $count } other
       *[other] { $count } others
    }
morning-puzzle =
    { $days ->
        [one] 🧩 Stars in yesterday's puzzle: { $names }.
       *[other] 🧩 Stars in yesterday's puzzle: { $names }. This server is on a 🔥 { $days }-day streak!
    }
morning-upset = 😱 Upset of the day: { $name } won a duel with a chance of only { $chance }.
morning-catch =
    { $is_shiny ->
        [yes] ✨ Catch of the day: { $name } caught a shiny { $species }!
       *[no] 💎 Catch of the day: { $name } caught a rare { $species }.
    }
morning-belt = 🥇 { $name } took a belt ({ belt-name }).
morning-cup = 🏆 House Cup: 🦁 Gryffindor { $gryffindor }, 🐍 Slytherin { $slytherin }
morning-night = 🎉 Game night starts { $when }. Players so far: { $count }
morning-champion = 👑 { $name } won game night!
morning-boards = Leaderboard
