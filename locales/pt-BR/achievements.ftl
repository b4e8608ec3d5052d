achievements-button = Títulos
achievements-title = 🎖️ Conquistas: { $earned } de { $all }
achievements-wear = Escolha um título para usar
achievement-earned = 🎖️ { $name } ganha o título **{ $title }** ({ $task }: { $times })
achievement-goal = **{ $title }** · { $task }: { $done }/{ $goal }
