achievements-button = Titles
achievements-title = 🎖️ Achievements: { $earned } of { $all }
achievements-wear = Choose a title to wear
achievement-earned = 🎖️ { $name } earns the title **{ $title }** ({ $task }: { $times })
achievement-goal = **{ $title }** · { $task }: { $done }/{ $goal }
