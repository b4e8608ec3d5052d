profile-no-house = No house yet
profile-coins = 🪙 Coins: { $coins }
profile-coins-caption =
    { $coins ->
        [one] coin
       *[other] coins
    }
profile-stranger = { $name } has not played here yet.
profile-alt = The profile card of { $name }:
profile-hidden = { $name } keeps their profile private.
