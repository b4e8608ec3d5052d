challenge-expires = ⏳ Expira { $when }.
challenge-yourself = No puedes ser tu propio rival. Quita `opponent` para jugar ya en solitario.
challenge-bot = Los bots no pueden aceptar retos. Quita `opponent` para jugar ya en solitario.
challenge-unseen = Aquí solo tú ves mis mensajes, así que nadie podría aceptar un reto. Quita `opponent` para jugar ya en solitario.
challenge-too-many = Ya tienes { $limit } retos pendientes (el máximo). Cancela uno o espera a que te respondan.
challenge-expired = Este reto expiró. Si había apuestas, se devolverán en menos de un minuto.
challenge-fought = Este reto ya se jugó.
challenge-gone = Este reto está cerrado: se aceptó, se rechazó, se canceló o expiró. Si no se jugó, ya se devolvieron todas las apuestas.
challenge-not-yours = Este reto es para otra persona.
challenge-cancelled =
    { $game ->
        [duel] { $name } cancela el duelo.
        [battle] { $name } cancela la batalla.
        [war] { $name } cancela la guerra.
        [trade] { $name } cancela el intercambio.
        [match] { $name } cancela el combate.
       *[other] { $name } cancela el reto.
    }
challenge-declined =
    { $game ->
        [duel] { $name } rechaza el duelo.
        [battle] { $name } rechaza la batalla.
        [war] { $name } rechaza la guerra.
        [trade] { $name } rechaza el intercambio.
        [match] { $name } rechaza el combate.
       *[other] { $name } rechaza el reto.
    }
challenge-refund = Se devuelven todas las apuestas.
challenge-opponent-and-anyone = Usa `opponent` para retar a un miembro, o `anyone` para que pueda aceptar cualquiera. No puedes usar las dos opciones.
challenge-unavailable = { $name } no acepta retos aquí. Prueba con `anyone:true` o juega en solitario.
challenge-your-own = Este reto es tuyo. Espera a que alguien lo acepte o pulsa **{ $button }**.
challenge-not-yours-to-cancel = Solo quien lanzó el reto o un administrador puede cancelarlo.
challenge-taken = ✅ Reto aceptado. La partida está más abajo.
challenge-has-expired = ⌛ Esta invitación caducó porque nadie la aceptó a tiempo. Nadie perdió nada.
challenge-withdrawn = Esto se canceló. Se devolvieron todas las apuestas.
