tournament-name =
    { $game ->
        [war] War tournament
        [match] Pokémon tournament
       *[duel] Duel tournament
    }
tournament-seal = Fair dice: they are shuffled already, and nobody can change them. Their fingerprint is { $hash }
tournament-seed = The seed was { $seed }. Its SHA-256 is the fingerprint shown from the start: { $hash }
tournament-open = Open a tournament
tournament-another = New tournament

## The lobby

tournament-starts = ⏳ It starts { $when }, or when its host presses Start.
tournament-pitch =
    { $game ->
        [war] Press **Join**, and you are in. It costs no steel, and you split anew before each round.
        [match] Press **Join**, and you are in. You bring three Pokémon, and are lent what you lack.
       *[duel] Press **Join**, and you are in with a secret wizard. All have the same 45 points to spend.
    }
tournament-pot = 💰 Entry is { coins }. The pot holds **{ $pot }**, and goes { $first }/{ $second } to the finalists.
tournament-pot-capped = Nobody may win more than { coins } a day from other members, so the rest goes back to those who lose.
tournament-empty = Nobody has joined yet.
tournament-entrants = 👥 **{ $count } of { $limit }:** { $names }
tournament-earlier-entrants = { $count } early birds
tournament-guests =
    { $game ->
        [war] Captains fill the field up to four.
        [match] Trainers fill the field up to four.
       *[duel] Club wizards fill the field up to four.
    }
tournament-join = Join
tournament-leave = Leave
tournament-start = Start
tournament-you-are-in = ✅ You are in. This is your secret, and you can change it until it is played { $when }.
tournament-cancelled = This tournament was cancelled. Any coins that were still at stake went back.
tournament-cut-short = A manager ended this tournament early. Coins were at stake, so its last rounds were played at once.
tournament-nobody-came = Nobody joined, so this tournament is off.
tournament-too-late = This tournament has moved on, so it is too late for that.
tournament-look = See where it stands
tournament-gone = That tournament is too long ago.
tournament-full = This tournament is full, with { $limit } entrants. You can watch, and back a champion once it starts.
tournament-not-in = You are not in this tournament.
tournament-nobody-in = Nobody has joined yet. Press Join first: the game fills the field for you.
tournament-not-yet = It moves on by itself { $when }. Only its host or a manager can hurry it.
tournament-not-yours-to-cancel = Its host can cancel a tournament until it starts, and a manager at any time.
tournament-managers-only = In this server, only managers open tournaments. Ask one, or try `/duel anyone:true`.
tournament-too-many-open = { $limit } tournaments are open here, which is the limit. Join one of those, or wait for one to end.
tournament-also-open = Also open here:
tournament-listed =
    { $has_begun ->
        [yes] { $number }. **{ $name }** · 👥 { $count } · next round { $when }
       *[no] { $number }. **{ $name }** · 👥 { $count } · starts { $when }
    }
tournament-show = Show { $number }
tournament-too-many-today = You have opened { $limit } tournaments today, which is the limit.

## The rounds

tournament-draw = The draw
tournament-round =
    { $players ->
        [2] Final
        [4] Semifinals
        [8] Quarterfinals
       *[other] Round of { $players }
    }
tournament-title-chances = The builds are out, and with them everyone's **exact chance of the title**:
tournament-chance = { $name } { $chance }
tournament-chance-moved = { $name } { $before } → **{ $chance }**
tournament-build = **{ $chance }** { $name } · { $build }
tournament-result = { $winner } beats { $loser }
tournament-upset = 😱 **Upset!** { $winner } had { $chance } against { $loser }, and won
tournament-by-lot = 🎲 { $winner } draws twice with { $loser }, and wins the lot
tournament-more = …and { $count } more, under **Details**.
tournament-favorites = 📈 For the title: { $favorites }
tournament-next =
    { $is_live ->
        [yes] ⏳ { $round }: **play now!** You have { $minutes } minutes to begin. Auto finishes what is left { $when }.
       *[no] ⏳ { $round } { $when }.
    }
tournament-call = 📣 You are in the next round: **{ $round }**.
tournament-being-played = Matches are still being played. The round ends with the last of them, or { $when }.
tournament-next-round = Next round
tournament-my-build = My next move
tournament-details = Details
tournament-logs =
    { $menu ->
        [0] Read a fight's log…
       *[other] More logs…
    }
tournament-final = Final: { $first } vs { $second }
tournament-final-under-way = The hall holds its breath…
tournament-champion-title = 🏆 { $name }
tournament-champion = { $name } is the champion, after beating { $loser } in the final!
tournament-champion-began = At the draw, the chance of that was **{ $chance }**.
tournament-trophies =
    { $titles ->
        [one] 🏆 { $titles } tournament won
       *[other] 🏆 { $titles } tournaments won
    }
tournament-alt = The bracket: { $title }. Its names and results are under Details.
tournament-picture-champion = Champion
tournament-picture-chances = chance of the title

## Bets

tournament-back = Back a champion
tournament-back-whom = The bank pays at the exact odds. Whom do you fancy?
tournament-back-menu =
    { $menu ->
        [0] The favorites
        [1] The outsiders
       *[other] The long shots
    }
tournament-back-another = Someone else
tournament-bet-choice = { $name } takes the title **{ $chance }** of the time. You have { coins }, and one bet.
tournament-bet-placed = You have { coins } on { $name } for the title, to win { $win }.
tournament-bets-closed = Bets are taken between the draw and the first round.
tournament-entrants-cannot-bet = Entrants cannot bet on their own tournament. Bets are for spectators.

## Help

tournament-help-title = 🏟️ Tournaments and open challenges
tournament-help = `/tournament` opens a knockout that anyone here can join with one press. It starts by itself, plays a round every minute or two, and crowns a champion. Give it an `entry` for a pot, and `starts_in` to plan an evening.
tournament-help-builds = **In duels** everyone builds a secret wizard from 45 points. No build is safe: each has a counter. At the draw all are shown with their exact chance of the title, and spectators can back one.
tournament-help-open = For a single fight with whoever is around, add `anyone:true` to `/duel`, `/battle`, `/war` or `/match`.

title-champion = Champion
title-legend = Living Legend
deed-tournament_won = tournaments won
