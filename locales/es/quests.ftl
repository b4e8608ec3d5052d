quest-heading = 📜 **Misiones de hoy**, a { coins } cada una:
quest-progress = { $task } ({ $done }/{ $goal })
quest-weekly = Esta semana: { $goal } misiones, por { coins }
quest-done = 📜 { $name } recibe { coins } por una misión: { $task }
quest-week-done = 🎉 ¡Con eso completas la misión semanal, y son { coins } más!
