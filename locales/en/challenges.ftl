challenge-expires = ⏳ Expires { $when }.
challenge-yourself = You cannot challenge yourself. Leave out `opponent` to play at once.
challenge-bot = Bots do not accept challenges. Leave out `opponent` to play at once.
challenge-unseen = Nobody else can see my messages here, so a challenge would go unanswered. Leave out `opponent` to play at once.
challenge-too-many = You have { $limit } open challenges, which is the limit. Cancel one, or wait for an answer.
challenge-expired = This challenge has expired. Any stakes come back within a minute.
challenge-fought = This challenge has already been fought.
challenge-gone = This challenge was declined, was cancelled or has expired. Any stakes went back.
challenge-not-yours = This challenge is for someone else.
challenge-cancelled =
    { $game ->
        [duel] { $name } cancels the duel.
        [battle] { $name } cancels the battle.
        [war] { $name } cancels the war.
       *[other] { $name } cancels the challenge.
    }
challenge-declined =
    { $game ->
        [duel] { $name } declines the duel.
        [battle] { $name } declines the battle.
        [war] { $name } declines the war.
       *[other] { $name } declines the challenge.
    }
challenge-refund =
    { $game ->
        [war]
            { $had_stakes ->
                [yes] The steel and the stake go back.
               *[no] The steel goes back.
            }
       *[other] All stakes and bets go back.
    }
