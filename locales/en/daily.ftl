daily-title = 🎁 Daily coins
daily-collected = 🪙 You collect { coins }. Your purse holds { $purse }.
daily-had = You have had today's coins. Your purse holds { $purse }.
daily-streak = 🔥 Day { $day } of your streak. The next { coins } come { $when }.
daily-waiting = 🎁 Your daily coins are waiting.
daily-streak-note =
    { $days ->
        [one] streak of { $days } day
       *[other] streak of { $days } days
    }

title-regular = Regular
title-devoted = Devoted
title-fixture = Part of the Furniture
deed-daily = days collected
