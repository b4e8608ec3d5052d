quest-heading = 📜 **Today's quests**, for { coins } each:
quest-progress = { $task } ({ $done }/{ $goal })
quest-weekly = This week: { $goal } quests, for { coins }
quest-done = 📜 { $name } gets { coins } for a quest: { $task }
quest-week-done = 🎉 That completes the week's quest, for { coins } more!
