command-help = Sieh, was als Nächstes kommt und wie die Spiele gehen
    .topic = Was erklärt werden soll

help-title = 🏰 Willkommen in Duelhall
help-welcome = Drei Spiele, ein Geldbeutel und jede Woche ein Hauspokal.
help-read-about = Mehr über …
help-commands = 📋 Alle Befehle
