help-title = 🏰 Welcome to Duelhall
help-welcome = Three games, one purse, and a House Cup every week.
help-read-about = Read about…
help-commands = 📋 All commands
