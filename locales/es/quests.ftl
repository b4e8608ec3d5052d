quest-heading = 📜 **Misiones de hoy**, a { coins } cada una:
quest =
    { $deed ->
        [duel]
            { $times ->
                [one] Disputa un duelo
               *[other] Disputa { $times } duelos
            }
        [duel_won] Gana un duelo
        [puzzle] Termina el acertijo
        [caught] Captura un Pokémon
        [wild] Vence o captura { $times } Pokémon salvajes
        [gym_won] Gana un gimnasio
        [match] Juega un combate
       *[clash] Lucha en la arena o en una guerra
    }
quest-progress = { $task } ({ $done }/{ $goal })
quest-weekly = Esta semana: { $goal } misiones, por { coins }
quest-done = 📜 { $name } recibe { coins } por una misión: { $task }
quest-week-done = 🎉 ¡Con eso completas la misión semanal, y son { coins } más!
