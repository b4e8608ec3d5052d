profile-no-house = Ainda sem casa
profile-coins = 🪙 Moedas: { $coins }
profile-stranger = { $name } ainda não jogou aqui.
profile-alt = Perfil de { $name }:
profile-hidden = { $name } mantém o perfil privado.
