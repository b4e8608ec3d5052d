achievements-button = Titres
achievements-title = 🎖️ Succès : { $earned } sur { $all }
achievements-wear = Choisis un titre à porter
achievement-earned = 🎖️ { $name } obtient le titre **{ $title }** ({ $task } : { $times })
achievement-goal = **{ $title }** · { $task } : { $done }/{ $goal }
