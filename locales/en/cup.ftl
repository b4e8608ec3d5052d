cup-name = House Cup
cup-tab = Cup
cup-title = 🏆 The House Cup
cup-level = The houses are tied.
cup-leads = { $house } is in the lead.
cup-awarded = This week's cup ends { $when }. Everyone who scored for the winning house gets { coins }.
cup-house-line =
    { $is_mine ->
        [yes] **{ $house }** · { $score } · your house
       *[no] **{ $house }** · { $score }
    }
cup-house-fixed = 🏆 You already scored for { $house } this week, so you're staying in that house. You can change houses { $when }.
cup-way-in = Win any fight to score.
cup-past = **Cups won** · { scarlet-emoji } { -scarlet-house } { $scarlet } · { green-emoji } { -green-house } { $green }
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

cup-help-title = 🏆 Coins and the House Cup
cup-help-coins = **Coins** are play money. You can't buy or sell them. Earn them from `/daily`, quests, { -creatures } and the arena, and spend them on items and bets. You can win up to { $limit } coins a day from other members.
cup-help = The **House Cup** goes to the house with more points every Monday. Each house's best { $members } members count.
cup-rolled =
    { $counts ->
        [yes] 🎲 { $name } rolls a { $roll } for { $house } in the House Cup.
       *[no] 🎲 { $name } rolls a { $roll } for { $house }, but keeps their best three.
    }
cup-rule = Your first win each day rolls a die for your house, and your three best rolls of the week count.
