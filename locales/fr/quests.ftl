quest-heading = 📜 **Quêtes du jour**, à { coins } chacune :
quest-progress = { $task } ({ $done }/{ $goal })
quest-weekly = Cette semaine : { $goal } quêtes, pour { coins }
quest-done = 📜 { $name } reçoit { coins } pour une quête : { $task }
quest-week-done = 🎉 Voilà qui achève la quête de la semaine : { coins } de plus !
