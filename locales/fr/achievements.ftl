achievements-button = Titres
achievements-title = 🎖️ Succès : { $earned } sur { $all }
achievements-wear = Porter un titre
achievement-earned = 🎖️ { $name } obtient le titre **{ $title }** ({ $task } : { $times })
achievement-goal = **{ $title }** · { $task } · { $done }/{ $goal }
