profile-no-house = Pas encore de maison
profile-coins = 🪙 Pièces : { $coins }
profile-stranger = { $name } n’a pas encore joué ici.
profile-alt = Profil · { $name } :
profile-hidden = { $name } garde son profil privé.
