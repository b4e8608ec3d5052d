trade-title = 🔄 Intercambio de Pokémon
trade-choosing = { $name } aún no ha elegido un Pokémon.
trade-gives =
    { $is_confirmed ->
        [yes] ✅ { $name } ya confirmó y ofrece:
       *[no] { $name } ofrece:
    }
trade-menu = { $name }: elige un Pokémon
trade-offer = Ofrecer a { $name }, nivel { $level }
trade-confirm = Confirmar
trade-footer = El intercambio se hace cuando ambos jugadores pulsan Confirmar. Los Pokémon intercambiados pierden su mote.
trade-done = 🔄 ¡Intercambio hecho!
trade-receives = { $name } recibe a:
trade-changed = ⚠️ La oferta cambió. Revísala antes de confirmar.
trade-needs-a-partner = Elige a otro miembro para intercambiar, en un canal donde mis mensajes sean visibles para los dos.
trade-no-party = { $name } aún no tiene Pokémon aquí. Puede empezar con `/catch`.
trade-not-yours = Este intercambio es entre otros dos miembros. Abre el tuyo con `/trade`.
trade-busy = { $name } está en plena pelea. Vuelve a confirmar cuando termine.
trade-too-strong = { $pokemon } es de nivel { $level }, pero { $name } solo puede recibir Pokémon de hasta nivel { $limit }. Ofrece otro Pokémon.
