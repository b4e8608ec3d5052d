puzzle-button = Today's puzzle
puzzle-title = 🧩 Today's puzzle
puzzle-champion = The champion is { $name }: ⚔️ { $attack } ❤️ { $health }, with spells of { $powers }.
puzzle-task = Which wizard wins most often against that? You have { $tries } tries. Yours:
puzzle-try-it = Try it ({ $left } left)
puzzle-try =
    { $build } wins **{ $chance }** · { $hint ->
        [higher] ⬆️ more attack
        [lower] ⬇️ less attack
        [same] right attack, other spells
       *[best] the best!
    }
puzzle-result = { $stars } The best is { $build }, with **{ $chance }**.
puzzle-streak = 🔥 Day { $days } of your puzzle streak. The next champion comes { $when }.
puzzle-share = Share
puzzle-shared = 🧩 { $name } · puzzle of { $day } · { $squares } · 🔥 { $days }
puzzle-back-today = You erased an account today, so your next puzzle is tomorrow's.
puzzle-day-turned = 🌅 A new day has begun, and with it a new puzzle.

title-puzzler = Puzzler
title-scholar = Scholar
title-seer = Seer
deed-puzzle = puzzles finished
deed-perfect_puzzle = three-star puzzles
quest-puzzle = Finish the puzzle
