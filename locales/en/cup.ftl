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
cup-awarded = The cup is awarded { $when }.
cup-house-line = **{ $house }** · { $each } each · { $tally }
cup-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
cup-tally =
    { $members ->
        [one] { cup-points } from { $members } member
       *[other] { cup-points } from { $members } members
    }
cup-way-in = Win your first duel of the day, a gym or a battle to get on the board.
cup-week-of = Week of { $day }
cup-past = **Past cups** · 🦁 { $gryffindor } · 🐍 { $slytherin }
cup-past-won = Week of { $day }: { $house }
cup-past-tied = Week of { $day }: a tie
cup-alt = A bar for each house, by points for each member. { $lead }
cup-today = 🏆 For the House Cup today:
cup-feat =
    { $feat ->
        [duel] your first duel
        [gym] a gym win
       *[battle] a battle or war win
    }

cup-help-title = 🏆 Coins and the House Cup
cup-help-coins = **Coins** are play money, never sold or cashed out. They come from `/daily`, the adventure and the arena, and go on potions, balls, stakes and bets. You can win up to { $limit } a day from other members.
cup-help =
    {"**"}The House Cup** goes each Monday to the house with more points for each active member. You score three times a day in each server:
    🪄 your first duel, if you win it: 5 ÷ your chance, up to { $duel }
    🏟️ your first gym win: { $star } a star
    ⚔️ your first battle or war win: { $battle }
