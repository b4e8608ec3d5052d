achievements-button = Títulos
achievements-title = 🎖️ Logros: { $earned } de { $all }
achievements-wear = Elige un título para tu perfil
achievement-earned = 🎖️ { $name } consigue el título **{ $title }** ({ $task }: { $times })
achievement-goal = **{ $title }** · { $task }: { $done }/{ $goal }
