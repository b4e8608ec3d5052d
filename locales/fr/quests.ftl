quest-heading = 📜 **Quêtes du jour** (chacune rapporte { coins }) :
quest-progress = { $task } ({ $done }/{ $goal })
quest-weekly = Cette semaine : termine { $goal } quêtes pour gagner { coins }
quest-done = 📜 Quête terminée ! { $name } gagne { coins }.
quest-week-done = 🎉 Tu as aussi terminé la quête de la semaine, et tu gagnes { coins } de plus !
quest-first-step =
    { $command ->
        [duel] 🪄 Bienvenue ! Commençons par un duel de sorciers.
        [catch] 🌿 Maintenant, capture { -ton } { -premier } { -creature }.
       *[battle] ⚔️ Encore une chose à essayer : envoie un guerrier au combat.
    }
quest-first-done = 🪙 { $name } reçoit { coins } pour avoir essayé.
quest-next = 📜 Ta prochaine quête rapporte { coins } : { $task }
quest-pokemon = Affronte ou capture { -un-creature }
