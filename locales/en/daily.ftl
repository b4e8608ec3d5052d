daily-title = 🎁 Daily coins
daily-collected = 🪙 You collect { coins }! You now have { $purse }.
daily-had = You already collected today's coins. You have { $purse }.
daily-streak = 🔥 Day { $day } of your streak! Come back { $when } for { coins }.
daily-waiting = 🎁 Your daily coins are waiting.
daily-streak-note =
    { $days ->
        [one] { $days }-day streak
       *[other] { $days }-day streak
    }

title-regular = Regular
title-devoted = Devoted
title-fixture = Part of the Furniture
stat-daily = daily rewards collected
