trade-title = 🔄 Intercambio de { -creatures }
trade-choosing = { $name } aún no ha elegido { -un } { -creature }.
trade-gives =
    { $is_confirmed ->
        [yes] ✅ { $name } ya confirmó y ofrece:
       *[no] { $name } ofrece:
    }
trade-menu = { $name }: elige { -un } { -creature }
trade-offer = Ofrecer a { $name }, nivel { $level }
trade-confirm = Confirmar
trade-footer = El intercambio se hace cuando ambos jugadores pulsan Confirmar. { -Los } { -creatures } intercambiad{ -o }s pierden su mote.
trade-done = 🔄 ¡Intercambio hecho!
trade-receives = { $name } recibe a:
trade-changed = ⚠️ La oferta cambió. Revísala antes de confirmar.
trade-needs-a-partner = Elige a otro miembro para intercambiar, en un canal donde mis mensajes sean visibles para los dos.
trade-no-party = { $name } aún no tiene { -creatures } aquí. Puede empezar con `/catch`.
trade-not-yours = Este intercambio es entre otros dos miembros. Abre el tuyo con `/trade`.
trade-busy = { $name } está en plena pelea. Vuelve a confirmar cuando termine.
trade-wanted = 🆕 En { -el-book } de { $name } faltan: { $names }
trade-new-for = 🆕 ¡Nuevo para { $name }!
trade-starts-over = ⚠️ Es demasiado fuerte para el equipo de { $name }, que se quedaría vacío sin él. Por eso volverá a empezar en el nivel 1.
trade-at-the-ranch = 🏡 Está esperando en el rancho.
trade-ranch-full = { $name } no tiene espacio en el rancho para { -ese } { -creature }. Hay que liberar a un{ -o } del rancho y volver a confirmar.
trade-not-at-the-ranch = En tu rancho no hay { -ningun } { -creature } llamad{ -o } «{ $words }». Quita `search` para elegir de una lista.
trade-needs-a-pokemon = Necesitas { -un } { -creature } para poder intercambiar. { -El } primer{ -o } ya te espera.
trade-too-many = { $name } ya hizo { $limit } intercambios hoy, que es el límite.
trade-too-new = { $name } tiene que haber jugado { $days } días antes de intercambiar un visitante.
trade-nothing-to-offer = Ahora mismo, uno de los dos no tiene { -creatures } para intercambiar. Empieza con `/catch`.
