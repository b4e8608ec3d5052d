profile-no-house = Aún sin casa
profile-coins = 🪙 Monedas: { $coins }
profile-stranger = { $name } aún no ha jugado aquí.
profile-alt = Perfil de { $name }:
profile-hidden = { $name } mantiene su perfil en privado.
