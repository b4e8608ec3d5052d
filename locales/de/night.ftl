night-name = Spieleabend
night-about = Einmal pro Woche veranstalte ich ein Turnier mit Preisen. Mitmachen geht schon am Vortag, und niemand muss zum Start online sein.
night-starts = ⏳ Beginnt { $when }. Du trittst auch an, wenn du nicht da bist.
night-defender = 👑 Amtierender Champion: { $name }
night-prizes = 💰 Kostet nichts! Der Champion bekommt { $first } Münzen, und alle bekommen mindestens { $others } (einmal pro Woche).
night-reminder = 🔔 Der Spieleabend beginnt { $when }! Mach mit, gib deine Tipps ab und schau zu.
night-paid = 🎉 Du hast beim Spieleabend { coins } verdient.
tournament-waiting =
    { $has_begun ->
        [yes] 🏟️ { $name }: Die nächste Runde beginnt { $when }. Tipp, wer gewinnt!
       *[no] 🏟️ { $name }: Beginnt { $when }. Du kannst noch mitmachen.
    }
forecast-button = Tipp abgeben
forecast-question = Tipp auf eine Person, die ihren nächsten Kampf gewinnt. Das kostet nichts, und Außenseiter bringen mehr Punkte.
forecast-chance = { $chance } Siegchance
forecast-worth = { $name } schlägt { $other } · { $points } Punkte
forecast-points = 🔮 Deine Tipp-Punkte bisher: { $points }
forecast-all-picked = ✅ Das war's für diese Runde. Gekämpft wird { $when }, danach kannst du wieder tippen.
forecast-over = Dieses Turnier ist vorbei.
forecast-too-late = Für diesen Kampf kannst du keinen Tipp mehr abgeben.
forecast-full = Bei diesem Turnier tippen schon { $limit } Mitglieder mit, mehr geht nicht.
forecast-best = 🔮 { $name } hat am besten getippt und { $points } Punkte geholt.
title-oracle = Siebter Sinn
stat-best_forecast = Spieleabende mit den besten Tipps
night-help = {"**"}Der Spieleabend** bringt { $first } Münzen für Platz 1, { $second } für Platz 2 und { $others } für alle anderen. Tipp in jeder Runde auf einen Sieger, die besten Tipps bekommen { $forecaster }. Preise gibt es für dich einmal pro Woche, über alle Server.
night-paid-already = 🎉 Der Spieleabend zahlt einmal pro Woche, und deine Münzen hattest du schon. Diesmal ging es um die Ehre!
tournament-you-host = Du richtest das Turnier aus und kannst früher starten oder absagen. Machen weniger als 4 mit, springt der Computer ein.
tournament-controls = Turnier leiten …
