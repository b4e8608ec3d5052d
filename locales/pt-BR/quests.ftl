quest-heading = 📜 **Missões de hoje**, a { coins } cada:
quest-progress = { $task } ({ $done }/{ $goal })
quest-weekly = Esta semana: { $goal } missões, por { coins }
quest-done = 📜 { $name } recebe { coins } por uma missão: { $task }
quest-week-done = 🎉 Isso completa a missão da semana, e são mais { coins }!
