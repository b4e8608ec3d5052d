help-title = 🏰 Bienvenue à Duelhall
help-welcome = Joue à trois jeux, gagne des pièces et aide ta maison à remporter la Coupe des Maisons chaque semaine.
help-read-about = En savoir plus sur…
help-commands = 📋 Toutes les commandes
