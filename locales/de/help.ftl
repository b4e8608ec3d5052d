help-title = 🏰 Willkommen in Duelhall
help-welcome = Drei Spiele, ein Geldbeutel und jede Woche ein Hauspokal.
help-read-about = Mehr über …
help-commands = 📋 Alle Befehle
