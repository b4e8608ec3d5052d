profile-no-house = No house yet
profile-coins = 🪙 Coins: { $coins }
profile-stranger = { $name } hasn't played here yet.
profile-alt = { $name }'s profile:
profile-hidden = { $name } keeps their profile private.
