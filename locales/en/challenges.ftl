challenge-expires = ⏳ Expires { $when }.
challenge-yourself = You can't challenge yourself. Leave out `opponent` to play solo right now.
challenge-bot = Bots can't accept challenges. Leave out `opponent` to play solo right now.
challenge-unseen = Only you can see my messages here, so nobody could accept a challenge. Leave out `opponent` to play solo right now.
challenge-too-many = You already have { $limit } challenges waiting (the maximum). Cancel one or wait for an answer.
challenge-expired = This challenge has expired. Any bets will be refunded within a minute.
challenge-fought = This challenge has already been played.
challenge-gone = This challenge is closed: it was accepted, declined or canceled, or it expired. If it wasn't played, all bets were refunded.
challenge-not-yours = This challenge is for someone else.
challenge-cancelled =
    { $game ->
        [duel] { $name } cancels the duel.
        [battle] { $name } cancels the battle.
        [war] { $name } cancels the war.
        [trade] { $name } cancels the trade.
        [match] { $name } cancels the match.
       *[other] { $name } cancels the challenge.
    }
challenge-declined =
    { $game ->
        [duel] { $name } declines the duel.
        [battle] { $name } declines the battle.
        [war] { $name } declines the war.
        [trade] { $name } declines the trade.
        [match] { $name } declines the match.
       *[other] { $name } declines the challenge.
    }
challenge-refund = All bets are refunded.
challenge-opponent-and-anyone = Use `opponent` to challenge one member, or `anyone` to let anyone accept. You can't use both.
challenge-unavailable = { $name } isn't accepting challenges here. Try `anyone:true`, or play solo.
challenge-your-own = This is your own challenge. Wait for someone to accept, or press **{ $button }**.
challenge-not-yours-to-cancel = Only the challenger or a server manager can cancel this challenge.
challenge-taken = ✅ This challenge was accepted. The game is further down.
challenge-has-expired = ⌛ This invitation has expired, because nobody accepted it in time. Nobody lost anything.
challenge-withdrawn = This was called off. Any bets were refunded.
