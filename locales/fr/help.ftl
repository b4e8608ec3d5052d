help-title = 🏰 Bienvenue à Duelhall
help-welcome = 🧭 `/play` te montre quoi faire ensuite.
    🪄 `/duel` lance un duel de sorciers.
    🌿 `/catch` trouve { -un-creature } sauvage.
    ⚔️ `/battle` envoie un guerrier au combat.
    🎁 `/daily` te donne des pièces.
play-title = 🧭 Ce qui t’attend
play-nothing-waits = ✅ Tu as tout fait ! Il y aura du nouveau { $when }. En attendant, tu peux jouer à ces trois jeux autant que tu veux.
play-help = Aide
help-read-about = En savoir plus sur…
help-commands = 📋 Toutes les commandes
play-something-else = Autre chose…
