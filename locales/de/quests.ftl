quest-heading = 📜 **Aufgaben für heute** (jede bringt { coins }):
quest-progress = { $task } ({ $done }/{ $goal })
quest-weekly = Diese Woche: Erledige { $goal } Aufgaben und verdiene { coins }
quest-done = 📜 { $name } bekommt { coins } für eine erledigte Aufgabe: { $task }
quest-week-done = 🎉 Du hast auch die Wochenaufgabe geschafft und bekommst noch mal { coins }!
