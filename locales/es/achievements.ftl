achievements-button = Títulos
achievements-title = 🎖️ Logros: { $earned } de { $all }
achievements-wear = Lucir un título
achievement-earned = 🎖️ { $name } consigue el título **{ $title }** ({ $task }: { $times })
achievement-goal = **{ $title }** · { $task } · { $done }/{ $goal }
