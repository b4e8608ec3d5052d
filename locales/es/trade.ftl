trade-title = 🔄 Un intercambio
trade-choosing = { $name } aún no ha elegido.
trade-gives =
    { $is_confirmed ->
        [yes] ✅ { $name } ha confirmado, y da:
       *[no] { $name } da:
    }
trade-menu = { $name } da…
trade-offer = Ofrecer a { $name }, nivel { $level }
trade-confirm = Confirmar
trade-footer = Se hace cuando ambos confirman. Los motes no viajan.
trade-done = 🔄 ¡Intercambio hecho!
trade-receives = { $name } recibe a:
trade-changed = ⚠️ La oferta ha cambiado. Mírala bien antes de confirmar.
trade-needs-a-partner = Para intercambiar hace falta otro miembro, en un lugar donde ambos lo vean.
trade-no-party = { $name } aún no tiene Pokémon aquí. Puede empezar con `/catch`.
trade-not-yours = Este intercambio es entre otros dos miembros. Abre el tuyo con `/trade`.
trade-busy = { $name } está en plena pelea. Vuelve a confirmar cuando termine.
trade-too-strong = { $pokemon } es de nivel { $level } y no obedecería a { $name }, que admite hasta el nivel { $limit }. Ofrece otro.
