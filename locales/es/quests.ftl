quest-heading = 📜 **Misiones de hoy** (cada una da { coins }):
quest-progress = { $task } ({ $done }/{ $goal })
quest-weekly = Esta semana: completa { $goal } misiones para ganar { coins }
quest-done = 📜 ¡Misión cumplida! { $name } gana { coins }.
quest-week-done = 🎉 ¡También completas la misión semanal y ganas { coins } más!
quest-first-step =
    { $command ->
        [duel] 🪄 ¡Hola! Empecemos con un duelo de magos.
        [catch] 🌿 Ahora, captura tu { -primer } { -creature }.
       *[battle] ⚔️ Solo falta una cosa: envía a un guerrero a la arena.
    }
quest-first-done = 🪙 { $name } recibe { coins } por probarlo.
quest-next = 📜 Tu próxima misión da { coins }: { $task }
quest-pokemon = Combate o captura { -un } { -creature }
