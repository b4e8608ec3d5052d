quest-heading = 📜 **Today's quests**, for { coins } each:
quest =
    { $deed ->
        [duel]
            { $times ->
                [one] Fight a duel
               *[other] Fight { $times } duels
            }
        [duel_won] Win a duel
        [puzzle] Finish the puzzle
        [caught] Catch a Pokémon
        [wild] Beat or catch { $times } wild Pokémon
        [gym_won] Win a gym
        [match] Play a match
       *[clash] Fight in the arena or a war
    }
quest-progress = { $task } ({ $done }/{ $goal })
quest-weekly = This week: { $goal } quests, for { coins }
quest-done = 📜 { $name } gets { coins } for a quest: { $task }
quest-week-done = 🎉 That completes the week's quest, for { coins } more!
