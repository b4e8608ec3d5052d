quest-heading = 📜 **Missões de hoje** (cada uma vale { coins }):
quest-progress = { $task } ({ $done }/{ $goal })
quest-weekly = Esta semana: complete { $goal } missões para ganhar { coins }
quest-done = 📜 { $name } ganha { coins } por completar uma missão: { $task }
quest-week-done = 🎉 Você também completou a missão da semana e ganha mais { coins }!
