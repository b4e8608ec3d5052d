quest-heading = 📜 **Aufgaben für heute**, je { coins }:
quest =
    { $deed ->
        [duel]
            { $times ->
                [one] Trag ein Duell aus
               *[other] Trag { $times } Duelle aus
            }
        [duel_won] Gewinn ein Duell
        [puzzle] Löse das Rätsel
        [caught] Fang ein Pokémon
        [wild] Besieg oder fang { $times } wilde Pokémon
        [gym_won] Gewinn eine Arena
        [match] Spiel ein Match
       *[clash] Kämpf im Kolosseum oder im Krieg
    }
quest-progress = { $task } ({ $done }/{ $goal })
quest-weekly = Diese Woche: { $goal } Aufgaben, für { coins }
quest-done = 📜 { $name } bekommt { coins } für eine Aufgabe: { $task }
quest-week-done = 🎉 Damit ist die Wochenaufgabe geschafft: noch einmal { coins }!
