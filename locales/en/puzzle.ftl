puzzle-button = Today's puzzle
puzzle-title = 🧩 Today's puzzle
puzzle-waiting = 🧩 Today's puzzle is ready.
puzzle-champion = Today's champion is { $name }: ⚔️ { $attack } attack, ❤️ { $health } HP, spell powers { $powers }.
puzzle-task = Build the wizard with the best chance to beat this champion.
puzzle-try-it = Try it ({ $left } left)
puzzle-try =
    { $build }: **{ $chance }** to win · { $hint ->
        [higher] ⬆️ try more attack
        [lower] ⬇️ try less attack
        [same] right attack, try other spells
       *[best] the best wizard!
    }
puzzle-result = { $stars } The best wizard has { $build }. Its chance to win is **{ $chance }**.
puzzle-streak = 🔥 Day { $days } of your puzzle streak! The next puzzle comes { $when }.
puzzle-shared = 🧩 { $name } · { $day } puzzle · { $squares } · 🔥 { $days }-day streak
puzzle-back-today = You deleted your account today, so you can't play the puzzle until tomorrow.
puzzle-day-turned = 🌅 It's a new day, so here's a new puzzle.

title-puzzler = Puzzler
title-scholar = Scholar
title-seer = Seer
stat-puzzle = puzzles finished
stat-perfect_puzzle = puzzles solved with 3 stars
quest-puzzle = Finish the puzzle
puzzle-draft = 🧙 You: { $points } · { $spells }
puzzle-build = { $attack } attack, { regulation-style }
