cup-name = House Cup
cup-tab = Cup
cup-title = 🏆 The House Cup
cup-scored =
    { $points ->
        [one] 🏆 { $name } scores { $points } cup point for { $house }.
       *[other] 🏆 { $name } scores { $points } cup points for { $house }.
    }
cup-level = The houses are level.
cup-leads = { $house } leads.
cup-awarded = The cup is awarded { $when }, with { coins } for each of the winners.
cup-house-line =
    { $is_mine ->
        [yes] **{ $house }** · { $score } · your house
       *[no] **{ $house }** · { $score }
    }
cup-house-fixed = 🏆 You have scored for { $house } this week, so you stay with it. You can change houses { $when }.
cup-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
cup-way-in = Win your first duel of the day, a gym or a battle to get on the board.
cup-week-of = Week of { $day }
cup-past = **Past cups** · 🦁 { $gryffindor } · 🐍 { $slytherin }
cup-past-week = Week of { $day }: { $outcome }
cup-past-podium = Its best: { $names }
cup-won = **{ $house }** wins the cup, { $high } to { $low }!
cup-tied = The houses tie at { $high }, and nobody takes the cup.
cup-ceremony-title = 🏆 The House Cup is awarded
cup-prizes = Everyone who scored for { $house } gets { coins }.
cup-new-week = A new week has begun, and both houses start from nothing.
cup-news = 🏆 While you were away, the week of { $day } ended. { $outcome }
cup-your-prize = You scored for the winners, and { coins } went into your purse.
cup-picture-won = { $house } wins!
cup-alt = A bar for each house's score. { $lead }
cup-today = 🏆 Cup points today: { $feats }

cup-help-title = 🏆 Coins and the House Cup
cup-help-coins = **Coins** are play money, never sold or cashed out. They come from `/daily`, the adventure and the arena, and go on potions, balls, stakes and bets. You can win up to { $limit } a day from other members.
cup-help =
    {"**"}The House Cup** goes each Monday to the house with the higher score: its members' points, best first, each weighing 80% of the one before. Every point helps, and a small house can win. You score three times a day in each server:
