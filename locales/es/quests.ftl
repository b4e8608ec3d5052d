quest-heading = 📜 **Misiones de hoy** (cada una da { coins }):
quest-progress = { $task } ({ $done }/{ $goal })
quest-weekly = Esta semana: completa { $goal } misiones para ganar { coins }
quest-done = 📜 { $name } gana { coins } por completar una misión: { $task }
quest-week-done = 🎉 ¡También completas la misión semanal y ganas { coins } más!
