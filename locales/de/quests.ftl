quest-heading = 📜 **Aufgaben für heute** (jede bringt { coins }):
quest-progress = { $task } ({ $done }/{ $goal })
quest-weekly = Diese Woche: Erledige { $goal } Aufgaben und verdiene { coins }
quest-done = 📜 Aufgabe erledigt! { $name } bekommt { coins }.
quest-week-done = 🎉 Du hast auch die Wochenaufgabe geschafft und bekommst noch mal { coins }!
quest-first-step =
    { $command ->
        [duel] 🪄 Willkommen! Fangen wir mit einem Zaubererduell an.
        [catch] 🌿 Fang als Nächstes dein{ -ein-acc } erst{ -adj-acc } { -creature }.
       *[battle] ⚔️ Eins fehlt noch: Schick einen Krieger in den Kampf.
    }
quest-first-done = 🪙 { $name } bekommt { coins } fürs Ausprobieren.
quest-next = 📜 Deine nächste Aufgabe bringt { coins }: { $task }
quest-pokemon = Kämpf gegen ein{ -ein-acc } { -creature } oder fang { -einen }
