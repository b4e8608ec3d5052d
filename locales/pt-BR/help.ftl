help-title = 🏰 Boas-vindas ao Duelhall
help-welcome = 🧭 `/play` mostra o que fazer agora.
    🪄 `/duel` começa um duelo de bruxos.
    🌿 `/catch` encontra { -um } { -creature } selvagem.
    ⚔️ `/battle` manda um guerreiro para a arena.
    🎁 `/daily` te dá moedas.
play-title = 🧭 Esperando por você
play-nothing-waits = ✅ Você está em dia! Tem mais { $when }. Até lá, pode jogar estes três jogos à vontade.
play-help = Ajuda
help-read-about = Ler sobre…
help-commands = 📋 Todos os comandos
play-something-else = Outra coisa…
