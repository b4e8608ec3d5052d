profile-no-house = Noch kein Haus
profile-coins = 🪙 Münzen: { $coins }
profile-stranger = { $name } hat hier noch nicht gespielt.
profile-alt = Das Profil von { $name }:
profile-hidden = Das Profil von { $name } ist privat.
