quest-heading = 📜 **Quêtes du jour** (chacune rapporte { coins }) :
quest-progress = { $task } ({ $done }/{ $goal })
quest-weekly = Cette semaine : termine { $goal } quêtes pour gagner { coins }
quest-done = 📜 { $name } gagne { coins } pour avoir terminé une quête : { $task }
quest-week-done = 🎉 Tu as aussi terminé la quête de la semaine, et tu gagnes { coins } de plus !
