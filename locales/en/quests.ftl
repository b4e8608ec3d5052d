quest-heading = 📜 **Today's quests** (earn { coins } each):
quest-progress = { $task } ({ $done }/{ $goal })
quest-weekly = This week: finish { $goal } quests to earn { coins }
quest-done = 📜 Quest done! { $name } earns { coins }.
quest-week-done = 🎉 Weekly quest done too! You earn { coins }.
quest-first-step =
    { $command ->
        [duel] 🪄 Welcome! Let's start with a wizard duel.
        [catch] 🌿 Next, catch your first { -creature }.
       *[battle] ⚔️ One more thing to try: send a warrior into the arena.
    }
quest-first-done = 🪙 { $name } earns { coins } for trying it out.
quest-next = 📜 Your next quest pays { coins }: { $task }
quest-pokemon = Fight or catch { -a-creature }
