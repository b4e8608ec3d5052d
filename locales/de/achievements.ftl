achievements-button = Titel
achievements-title = 🎖️ Erfolge: { $earned } von { $all }
achievements-wear = Wähl einen Titel für dein Profil
achievement-earned = 🎖️ { $name } erhält den Titel **{ $title }** ({ $task }: { $times })
achievement-goal = **{ $title }** · { $task }: { $done }/{ $goal }
