help-title = 🏰 Te damos la bienvenida a Duelhall
help-welcome = 🧭 `/play` te dice qué hacer ahora.
    🪄 `/duel` empieza un duelo de magos.
    🌿 `/catch` busca { -un } { -creature } salvaje.
    ⚔️ `/battle` envía a un guerrero a la arena.
    🎁 `/daily` te da monedas.
play-title = 🧭 Lo que te espera
play-nothing-waits = ✅ ¡Estás al día! Habrá más { $when }. Mientras tanto, puedes jugar a estos tres juegos todo lo que quieras.
play-help = Ayuda
help-read-about = Leer sobre…
help-commands = 📋 Todos los comandos
play-something-else = Otra cosa…
