quest-heading = 📜 **Quêtes du jour**, à { coins } chacune :
quest =
    { $deed ->
        [duel]
            { $times ->
                [one] Dispute un duel
               *[other] Dispute { $times } duels
            }
        [duel_won] Gagne un duel
        [puzzle] Termine l’énigme
        [caught] Capture un Pokémon
        [wild] Bats ou capture { $times } Pokémon sauvages
        [gym_won] Gagne une arène
        [match] Joue un match
       *[clash] Combats au colisée ou à la guerre
    }
quest-progress = { $task } ({ $done }/{ $goal })
quest-weekly = Cette semaine : { $goal } quêtes, pour { coins }
quest-done = 📜 { $name } reçoit { coins } pour une quête : { $task }
quest-week-done = 🎉 Voilà qui achève la quête de la semaine : { coins } de plus !
