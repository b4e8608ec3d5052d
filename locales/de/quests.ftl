quest-heading = 📜 **Aufgaben für heute**, je { coins }:
quest-progress = { $task } ({ $done }/{ $goal })
quest-weekly = Diese Woche: { $goal } Aufgaben, für { coins }
quest-done = 📜 { $name } bekommt { coins } für eine Aufgabe: { $task }
quest-week-done = 🎉 Damit ist die Wochenaufgabe geschafft: noch einmal { coins }!
