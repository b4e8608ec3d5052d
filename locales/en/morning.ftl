morning-name = Morning post
morning-about = Every morning, I post yesterday's best moments, with buttons for today's games.
morning-title = ☀️ { weekday } in Duelhall
morning-welcome = 👋 Hello! Something will happen here every day: wild visitors to catch, raids to fight together, and a game night with prizes. Press a button to play now.
morning-others =
    { $count ->
        [one] { $count } other
       *[other] { $count } others
    }
morning-puzzle = 🧩 This server's puzzle streak: { $days } days
morning-cup = 🏆 House Cup: { scarlet-emoji } { -scarlet-house } { $scarlet }, { green-emoji } { -green-house } { $green }
morning-night = 🎉 Game night: { $when } · Players so far: { $count }
morning-boards = Leaderboard
morning-yesterday = **Yesterday**
moment-line = { $heading }: { $name }
moment-upset = Surprise win
moment-shiny = Shiny catch
moment-rare = Rare catch
moment-catch = Nice catch
moment-badge = New gym badge
moment-puzzle = Puzzle stars
moment-champion = Game night champion
picture-morning = A wizard, a wild creature and a warrior wait for somebody to play.
