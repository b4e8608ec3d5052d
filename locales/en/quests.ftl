quest-heading = 📜 **Today's quests** (earn { coins } each):
quest-progress = { $task } ({ $done }/{ $goal })
quest-weekly = This week: finish { $goal } quests to earn { coins }
quest-done = 📜 { $name } earns { coins } for finishing a quest: { $task }
quest-week-done = 🎉 You finished the weekly quest too, and earn another { coins }!
