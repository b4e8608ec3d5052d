achievements-button = Títulos
achievements-title = 🎖️ Conquistas: { $earned } de { $all }
achievements-wear = Usar um título
achievement-earned = 🎖️ { $name } ganha o título **{ $title }** ({ $task }: { $times })
achievement-goal = **{ $title }** · { $task } · { $done }/{ $goal }
