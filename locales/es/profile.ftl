profile-no-house = Aún sin casa
profile-coins = 🪙 Monedas: { $coins }
profile-coins-caption =
    { $coins ->
        [one] moneda
       *[other] monedas
    }
profile-stranger = { $name } aún no ha jugado aquí.
profile-alt = Perfil de { $name }:
profile-hidden = { $name } mantiene su perfil en privado.
