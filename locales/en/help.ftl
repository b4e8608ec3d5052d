help-title = 🏰 Welcome to Duelhall
help-welcome = Play three games, earn coins and help your house win the weekly House Cup.
help-read-about = Read about…
help-commands = 📋 All commands
