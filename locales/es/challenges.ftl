challenge-expires = ⏳ Caduca { $when }.
challenge-yourself = No puedes retarte a ti. Quita `opponent` para jugar ya.
challenge-bot = Los bots no aceptan retos. Quita `opponent` para jugar ya.
challenge-unseen = Aquí nadie más ve mis mensajes, así que nadie respondería al reto. Quita `opponent` para jugar ya.
challenge-too-many = Tienes { $limit } retos abiertos, que es el límite. Cancela uno o espera respuesta.
challenge-expired = Este reto ha caducado. Lo apostado vuelve en menos de un minuto.
challenge-fought = Este reto ya se ha disputado.
challenge-gone = Este reto se aceptó, se rechazó, se canceló o caducó. Si no se jugó, lo apostado ya se devolvió.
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
challenge-opponent-and-anyone = Usa `opponent` para un miembro o `anyone` para quien acepte primero, no ambos.
challenge-unavailable = { $name } no acepta retos aquí. Prueba con `anyone:true` o juega por tu cuenta.
challenge-your-own = Este reto es tuyo. Espera a que alguien lo acepte o pulsa Cancelar.
challenge-not-yours-to-cancel = Solo puede cancelarlo quien lanzó el reto o un administrador.
