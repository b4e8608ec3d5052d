help-title = 🏰 Willkommen in Duelhall
help-welcome = Spiel drei Spiele, verdiene Münzen und hilf deinem Haus, den wöchentlichen Hauspokal zu gewinnen.
help-read-about = Mehr über …
help-commands = 📋 Alle Befehle
