command-help = See what to do next, and how each game works
    .topic = What to explain

help-title = 🏰 Welcome to Duelhall
help-welcome = Three games, one purse, and a House Cup every week.
help-read-about = Read about…
help-commands = 📋 All commands
