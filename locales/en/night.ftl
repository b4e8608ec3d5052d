night-name = Game night
night-about = Once a week, I run a tournament with prizes. Members can join from a day before, and they don't have to be online when it starts.
night-starts = ⏳ Starts { $when }. You play even if you're away.
night-defender = 👑 Defending champion: { $name }
night-prizes = 💰 It's free! The champion gets { $first } coins, and everyone gets at least { $others } (once a week).
night-reminder = 🔔 Game night starts { $when }! Come join, predict the fights and watch.
night-paid = 🎉 You earned { coins } on game night.
tournament-waiting =
    { $has_begun ->
        [yes] 🏟️ { $name }: the next round starts { $when }. Predict who wins!
       *[no] 🏟️ { $name }: starts { $when }. You can still join.
    }
forecast-button = Predict
forecast-question = Pick one player to win their next fight. It's free, and an underdog is worth more points.
forecast-chance = { $chance } chance
forecast-worth = { $name } beats { $other } · { $points } points
forecast-points = 🔮 Your prediction points so far: { $points }
forecast-all-picked = ✅ That's all for this round. The fights are played { $when }, and then you can predict again.
forecast-over = This tournament is over.
forecast-too-late = That fight can't be predicted any more.
forecast-full = { $limit } members are already predicting this tournament, which is the limit.
forecast-best = 🔮 { $name } predicted the fights best, with { $points } points.
title-oracle = Oracle
stat-best_forecast = game nights with the best predictions
night-help = {"**"}Game night** pays { $first } coins for 1st place, { $second } for 2nd and { $others } for everyone else. Pick a winner in each round, and the best predictions get { $forecaster }. It pays you once a week, over all servers.
night-paid-already = 🎉 Game night pays once a week, and you've had this week's coins. This one was for glory!
tournament-you-host = You're the host, so you can start early or cancel. Computer players fill in if fewer than 4 join.
tournament-controls = Run this tournament…
