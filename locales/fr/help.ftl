help-title = 🏰 Bienvenue à Duelhall
help-welcome = Trois jeux, une seule bourse, et une Coupe des Maisons chaque semaine.
help-read-about = En savoir plus sur…
help-commands = 📋 Toutes les commandes
