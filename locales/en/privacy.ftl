command-privacy = Get or erase all that is stored about you
command-privacy-export = Get all that is stored about you, as a file
command-privacy-delete = Erase all that is stored about you

privacy-export-title = 📦 Your data
privacy-export = Here is what is stored about you. It leaves out what the game has yet to reveal: open seeds and splits, the fogged map, and your next opponents.
privacy-export-footer = It holds up to 8 MiB. If that is not enough, your oldest fights are left out.
privacy-ask-title = 🗑️ Erase your account?
privacy-ask = Your wizards, Pokémon, warriors, coins and records would go, in every server. **This cannot be undone.** Open challenges are called off, and everyone else gets their stakes back.
privacy-keep = Keep playing
privacy-erase = Erase everything
privacy-kept = Nothing was erased.
privacy-ask-again = Ask again
privacy-too-late = That question is more than five minutes old, so nothing was erased.
privacy-erased = Your account is erased. Until midnight UTC a hashed marker stays, so that today's grants and limits do not start over. You are welcome back any time.
