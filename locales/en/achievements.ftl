achievements-button = Titles
achievements-title = 🎖️ Achievements: { $earned } of { $all }
achievements-wear = Wear a title
achievement-earned = 🎖️ { $name } earns the title **{ $title }** ({ $task }: { $times })
achievement-goal = **{ $title }** · { $task } · { $done }/{ $goal }
