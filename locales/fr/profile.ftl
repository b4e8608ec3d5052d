profile-no-house = Pas encore de maison
profile-coins = 🪙 Pièces : { $coins }
profile-coins-caption =
    { $coins ->
        [one] pièce
       *[other] pièces
    }
profile-stranger = { $name } n’a pas encore joué ici.
profile-alt = { $name }, sa carte :
profile-hidden = { $name } garde son profil privé.
