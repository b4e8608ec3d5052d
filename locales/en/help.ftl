help-title = 🏰 Welcome to Duelhall
help-welcome = 🧭 `/play` shows what to do next.
    🪄 `/duel` starts a wizard duel.
    🌿 `/catch` finds a wild { -creature }.
    ⚔️ `/battle` sends a warrior into the arena.
    🎁 `/daily` gives you coins.
play-title = 🧭 Waiting for you
play-nothing-waits = ✅ You're all caught up! New quests and a new puzzle come { $when }. Until then, you can play these three games as much as you like.
play-help = Help
help-read-about = Read about…
help-commands = 📋 All commands
play-something-else = Something else…
