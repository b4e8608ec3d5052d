quest-heading = 📜 **Missões de hoje** (cada uma vale { coins }):
quest-progress = { $task } ({ $done }/{ $goal })
quest-weekly = Esta semana: complete { $goal } missões para ganhar { coins }
quest-done = 📜 Missão cumprida! { $name } ganha { coins }.
quest-week-done = 🎉 Você também completou a missão da semana e ganha mais { coins }!
quest-first-step =
    { $command ->
        [duel] 🪄 Boas-vindas! Vamos começar com um duelo de bruxos.
        [catch] 🌿 Agora, capture { -seu } primeir{ -o } { -creature }.
       *[battle] ⚔️ Só falta uma coisa: mande um guerreiro para a arena.
    }
quest-first-done = 🪙 { $name } ganha { coins } por experimentar.
quest-next = 📜 Sua próxima missão vale { coins }: { $task }
quest-pokemon = Enfrente ou capture { -um } { -creature }
