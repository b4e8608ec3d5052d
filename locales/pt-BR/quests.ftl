quest-heading = 📜 **Missões de hoje**, a { coins } cada:
quest =
    { $deed ->
        [duel]
            { $times ->
                [1] Dispute um duelo
               *[other] Dispute { $times } duelos
            }
        [duel_won] Vença um duelo
        [puzzle] Termine o enigma
        [caught] Capture um Pokémon
        [wild] Vença ou capture { $times } Pokémon selvagens
        [gym_won] Vença um ginásio
        [match] Jogue uma partida
       *[clash] Lute na arena ou numa guerra
    }
quest-progress = { $task } ({ $done }/{ $goal })
quest-weekly = Esta semana: { $goal } missões, por { coins }
quest-done = 📜 { $name } recebe { coins } por uma missão: { $task }
quest-week-done = 🎉 Isso completa a missão da semana, e são mais { coins }!
