tournament-name =
    { $game ->
        [war] War tournament
        [match] { -Creature } tournament
       *[duel] Duel tournament
    }
tournament-open = Create a tournament
tournament-another = New tournament

## The lobby

tournament-pitch =
    { $game ->
        [war] Split your steel in secret, and outwit one player after another.
        [match] Fight with 3 { -creatures }. You can borrow any that you're missing.
       *[duel] Everyone gets a secret wizard. Lose once, and you're out.
    }
tournament-pot = 💰 Joining costs { coins }. Coins in the prize pool: **{ $pot }**. 1st place gets { $first }% and 2nd gets { $second }%.
tournament-pot-capped = You can only win { coins } a day from other members, so any extra goes back to the players who lost.
tournament-empty = Nobody has joined yet.
tournament-entrants = 👥 **Players ({ $count }):** { $names }
tournament-earlier-entrants = { $count } who joined earlier
tournament-join = Join
tournament-leave = Leave
tournament-start = Start
tournament-you-are-in = ✅ You're in! Only you can see your pick. You can change it until the tournament starts { $when }.
tournament-you-are-in-live = ✅ You're in! When a round starts, press **{ $button }**.
tournament-prize-pool = 💰 The prize pool was **{ coins }**.
tournament-prize = { $name } gets { coins }.
tournament-prize-cut = The prize is smaller because nobody can win more than { coins } a day from other members, counting open bets. The rest went back to the others.
tournament-no-member-won = No member reached the final, so the entry fees were refunded.
tournament-one-member-won = Computer players don't win coins, so the only member in the final gets the whole prize pool.
tournament-cancelled = This tournament was canceled. Any entry fees and bets that were still open were refunded.
tournament-cut-short = A server manager ended this tournament early. There were coins on the line, so the remaining rounds were played right away.
tournament-nobody-came = Nobody joined, so this tournament is canceled.
tournament-too-late = It's too late for that. This tournament has already moved on.
tournament-look = View tournament
tournament-gone = That tournament was too long ago.
tournament-full = This tournament is full ({ $limit } players). You can still watch, and bet on a champion once it starts.
tournament-not-in = You're not in this tournament.
tournament-nobody-in = Nobody has joined yet. Press **{ $button }** first, and computer players will fill the empty spots.
tournament-not-yet = The tournament continues automatically { $when }. Only the host or a server manager can skip the wait.
tournament-not-yours-to-cancel = Only the host can cancel a tournament, and only before it starts. Server managers can cancel at any time.
tournament-managers-only = Only server managers can create tournaments here. Ask a manager, or try `/duel anyone:true`.
tournament-too-many-open = This server already has { $limit } tournaments going (the maximum). Join one, or wait for one to end.
tournament-also-open = Other tournaments here:
tournament-listed =
    { $has_begun ->
        [yes] { $number }. **{ $name }** · 👥 { $count } · next round { $when }
       *[no] { $number }. **{ $name }** · 👥 { $count } · starts { $when }
    }
tournament-show = Show #{ $number }
tournament-too-many-today = You've already created { $limit } tournaments today (the maximum).

## The rounds

tournament-draw = Bracket
tournament-round =
    { $players ->
        [2] Final
        [4] Semifinals
        [8] Quarterfinals
       *[other] Round of { $players }
    }
tournament-title-chances = The wizards are revealed! Here's everyone's **chance to win the tournament**:
tournament-chance = { $name } { $chance }
tournament-result = { $winner } beats { $loser }
tournament-upset = 😱 **Upset!** { $winner } beats { $loser }. The chance was only { $chance }
tournament-by-lot = 🎲 { $winner } ties twice with { $loser }, then wins the coin toss
tournament-more = …and { $count } more. Press **Details** to see everything.
tournament-next =
    { $is_live ->
        [yes] ⏳ { $round }: **play now!** You have { $minutes } minutes to start your match. Auto finishes any matches still going { $when }.
       *[no] ⏳ Up next: { $round }, { $when }.
    }
tournament-call = 📣 You're in the next round: **{ $round }**.
tournament-being-played = Matches are still being played. The round ends when the last match is over, or { $when } at the latest.
tournament-next-round = Next round
tournament-my-build = My war plan
tournament-details = Details
tournament-logs =
    { $menu ->
        [0] Read a fight's log…
       *[other] More logs…
    }
tournament-final = Final: { $first } vs { $second }
tournament-final-under-way = The hall holds its breath…
tournament-champion-title = 🏆 { $name }
tournament-champion = { $name } beats { $loser } in the final and is the champion!
tournament-champion-began = At the start, their chance to win it all was **{ $chance }**.
tournament-trophies =
    { $titles ->
        [one] 🏆 { $titles } tournament won
       *[other] 🏆 { $titles } tournaments won
    }
tournament-alt = The tournament bracket ({ $title }). Press Details for the names and results.
tournament-picture-champion = Champion

## Bets

tournament-back = Bet on a champion
tournament-back-whom = Who will win the tournament? The lower their chance, the more your bet pays.
tournament-back-menu =
    { $menu ->
        [0] The favorites
        [1] The underdogs
       *[other] The long shots
    }
tournament-back-another = Someone else
tournament-bet-choice = { $name }'s chance to win the tournament is **{ $chance }**. You have { coins } and can bet once.
tournament-bet-placed = You bet { coins } on { $name } to be the champion. If you're right, you win { $win }.
tournament-bets-closed = You can only bet after the bracket is revealed and before the first round.
tournament-entrants-cannot-bet = You can't bet on a tournament that you're playing in.

## Help

tournament-help-title = 🏟️ Tournaments and open challenges
tournament-help = `/tournament` creates a tournament that anyone here can join. Lose once and you're out. It starts automatically and plays a round every minute or two. Add `entry` to play for a prize pool, or `starts_in` to start later.
tournament-help-builds = **In duel tournaments**, everyone builds a secret wizard with 45 points. Every wizard has a weakness. When the bracket is revealed, you see everyone's chance to win, and people watching can bet on a champion.
tournament-help-open = For a single fight with whoever is around, add `anyone:true` to `/duel`, `/battle`, `/war` or `/match`.

title-champion = Champion
title-legend = Living Legend
stat-tournament_won = tournaments won
tournament-closed = Nobody else can join now.
