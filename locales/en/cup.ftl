cup-name = House Cup
cup-tab = Cup
cup-title = 🏆 The House Cup
cup-scored =
    { $points ->
        [one] 🏆 { $name } scores { $points } House Cup point for { $house }.
       *[other] 🏆 { $name } scores { $points } House Cup points for { $house }.
    }
cup-level = The houses are tied.
cup-leads = { $house } is in the lead.
cup-awarded = This week's cup ends { $when }. Everyone who scored for the winning house gets { coins }.
cup-score-explained = A house's score adds up its members' points. The top scorer's points count 100%, the next 80%, the next 64%, and so on.
cup-house-line =
    { $is_mine ->
        [yes] **{ $house }** · { $score } · your house
       *[no] **{ $house }** · { $score }
    }
cup-house-fixed = 🏆 You already scored for { $house } this week, so you're staying in that house. You can change houses { $when }.
cup-way-in = To score, win your first duel of the day, beat a gym, or win a battle or war.
cup-past = **Cups won** · 🦁 Gryffindor { $gryffindor } · 🐍 Slytherin { $slytherin }
cup-past-week = Week of { $day }: { $outcome }
cup-past-podium = Top scorers: { $names }
cup-won = **{ $house }** wins the cup, { $high } to { $low }!
cup-tied = Both houses scored { $high }. It's a tie, so nobody wins the cup.
cup-ceremony-title = 🏆 House Cup results
cup-prizes = Everyone who scored for { $house } gets { coins }.
cup-new-week = A new week has started, and both houses are back to 0 points.
cup-news = 🏆 While you were away, the week of { $day } ended. { $outcome }
cup-your-prize = You scored for the winning house, so you got { coins }!
cup-picture-won = { $house } wins!
cup-alt = A bar for each house's score. { $lead }
cup-today = 🏆 Today's wins that score House Cup points: { $cup_rules }

cup-help-title = 🏆 Coins and the House Cup
cup-help-coins = **Coins** are play money. You can't buy or sell them. Earn them from `/daily`, quests, Pokémon and the arena, and spend them on items and bets. You can win up to { $limit } coins a day from other members.
cup-help =
    {"**"}The House Cup** goes to the house with the higher score every Monday. A house's top scorer counts in full, the next counts 80%, the next 64%, and so on, so even a small house can win. You can score 3 times a day in each server:
