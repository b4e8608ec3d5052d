night-name = Spieleabend
night-about = Einmal pro Woche veranstalte ich ein Turnier mit Preisen. Mitmachen geht schon am Vortag, und niemand muss zum Start online sein.
night-starts = ⏳ Beginnt { $when }. Mach jetzt mit, dann trittst du auch an, wenn du nicht da bist.
night-defender = 👑 Amtierender Champion: { $name }
night-prizes = 💰 Mitmachen ist kostenlos! Platz 1 bekommt { $first } Münzen, Platz 2 bekommt { $second }, alle anderen je { $others }. Wer die Kämpfe am besten tippt, bekommt { $forecaster }. Alle, die mitspielen, holen Hauspokal-Punkte.
night-encore = Die Preise dieser Woche sind schon vergeben, also geht es diesmal nur um die Ehre.
night-reminder = 🔔 Der Spieleabend beginnt { $when }! Mach mit, gib deine Tipps ab und schau zu.
night-others-get = 🪙 Alle anderen, die mitgespielt haben, bekommen je { coins }.
night-forecaster-gets = Dafür gibt es { coins }.
night-paid =
    { $is_cut ->
        [yes] 🎉 Du hast beim Spieleabend { coins } verdient. Damit hast du das Tageslimit für Spieleabend-Preise erreicht.
       *[no] 🎉 Du hast beim Spieleabend { coins } verdient.
    }
cup-for-night-rule = 🎉 Beim Spieleabend mitspielen: { $points } Punkte, oder { $most }, wenn du gewinnst
tournament-waiting =
    { $stage ->
        [begun] 🏟️ { $name }: Die nächste Runde beginnt { $when }. Tipp, wer gewinnt!
        [joined] 🏟️ { $name }: Es geht { $when } los. Du bist dabei!
       *[open] 🏟️ { $name }: Es geht { $when } los. Du kannst noch mitmachen.
    }
forecast-button = Tipp abgeben
forecast-question =
    { $left ->
        [one] Wer gewinnt diesen Kampf?
       *[other] Wer gewinnt diesen Kampf? In dieser Runde kannst du noch { $left } Tipps abgeben.
    }
forecast-chance = { $chance } Siegchance
forecast-worth = bringt { $points } Punkte
forecast-points = 🔮 Deine Tipp-Punkte bisher: { $points }
forecast-footer = Tippen ist kostenlos. Je unwahrscheinlicher dein Tipp, desto mehr Punkte bekommst du, wenn er stimmt.
forecast-all-picked = ✅ In dieser Runde gibt es nichts mehr zu tippen. Sie wird { $when } gespielt. Drück danach wieder **Tipp abgeben**.
forecast-over = Dieses Turnier ist vorbei.
forecast-too-late = Für diesen Kampf kannst du keinen Tipp mehr abgeben.
forecast-full = Bei diesem Turnier tippen schon { $limit } Mitglieder mit, mehr geht nicht.
forecast-best = 🔮 { $name } hat am besten getippt und { $points } Punkte geholt.
title-oracle = Siebter Sinn
stat-best_forecast = Spieleabende mit den besten Tipps
