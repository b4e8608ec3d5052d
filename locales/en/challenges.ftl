challenge-expires = ⏳ Expires { $when }.
challenge-yourself = You cannot challenge yourself. Leave out `opponent` to play at once.
challenge-bot = Bots do not accept challenges. Leave out `opponent` to play at once.
challenge-unseen = Nobody else can see my messages here, so a challenge would go unanswered. Leave out `opponent` to play at once.
challenge-too-many = You have { $limit } open challenges, which is the limit. Cancel one, or wait for an answer.
challenge-expired = This challenge has expired. Any stakes come back within a minute.
challenge-fought = This challenge has already been fought.
challenge-gone = This challenge was taken, was declined, was cancelled or has expired. Any stakes on one that was not played went back.
challenge-not-yours = This challenge is for someone else.
challenge-cancelled =
    { $game ->
        [duel] { $name } cancels the duel.
        [battle] { $name } cancels the battle.
        [war] { $name } cancels the war.
        [trade] { $name } calls off the trade.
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
challenge-refund = All stakes and bets go back.
challenge-opponent-and-anyone = Give `opponent` for one member or `anyone` for the first taker, not both.
challenge-unavailable = { $name } takes no challenges here. Try `anyone:true`, or play on your own.
challenge-your-own = This is your own challenge. Wait for a taker, or press Cancel.
challenge-not-yours-to-cancel = Only whoever made this challenge, or a manager, can cancel it.
