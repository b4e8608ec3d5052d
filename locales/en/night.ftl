night-name = Game night
night-about = Once a week, I run a tournament with prizes. Members can join from a day before, and they don't have to be online when it starts.
night-starts = ⏳ Starts { $when }. Join now, and you play even if you're away.
night-defender = 👑 Defending champion: { $name }
night-prizes = 💰 It's free! 1st place gets { $first } coins, 2nd gets { $second }, and every other player gets { $others }. Whoever predicts the fights best gets { $forecaster }. Every player scores House Cup points.
night-encore = This week's prizes were already given out, so this one is just for glory.
night-reminder = 🔔 Game night starts { $when }! Come join, predict the fights and watch.
night-others-get = 🪙 Every other player gets { coins }.
night-forecaster-gets = That earns { coins }.
night-paid =
    { $is_cut ->
        [yes] 🎉 You earned { coins } on game night. You've reached today's limit for game night prizes.
       *[no] 🎉 You earned { coins } on game night.
    }
cup-for-night-rule = 🎉 Playing on game night: { $points } points, or { $most } if you win
tournament-waiting =
    { $stage ->
        [begun] 🏟️ { $name }: the next round starts { $when }. Predict who wins!
        [joined] 🏟️ { $name }: starts { $when }. You're in!
       *[open] 🏟️ { $name }: starts { $when }. You can still join.
    }
forecast-button = Predict
forecast-question =
    { $left ->
        [one] Who wins this fight?
       *[other] Who wins this fight? You have { $left } left to predict in this round.
    }
forecast-chance = { $chance } chance
forecast-worth = worth { $points } points
forecast-points = 🔮 Your prediction points so far: { $points }
forecast-footer = Predicting is free. The less likely your pick, the more points you get if it's right.
forecast-all-picked = ✅ There's nothing left to predict in this round. The fights are played { $when }. After that, press **Predict** for the next round.
forecast-over = This tournament is over.
forecast-too-late = That fight can't be predicted any more.
forecast-full = { $limit } members are already predicting this tournament, which is the limit.
forecast-best = 🔮 { $name } predicted the fights best, with { $points } points.
title-oracle = Oracle
stat-best_forecast = game nights with the best predictions
