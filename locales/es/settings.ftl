settings-title = ⚙️ Ajustes de este servidor
settings-need-a-server = Eso es cosa de un servidor, así que hazlo allí.
settings-betting =
    { $on ->
        [yes] Las apuestas están **activadas**.
       *[no] Las apuestas están **desactivadas**.
    }
settings-cap = La apuesta máxima es de { coins }.
settings-tournaments =
    { $hosts ->
        [managers] **Solo los administradores** pueden abrir un torneo.
       *[everyone] **Cualquiera** puede abrir un torneo.
    }
settings-no-channel = La Copa de las Casas se anuncia donde se sumaron los últimos puntos de la semana.
settings-channel = La Copa de las Casas se anuncia en { $channel }.
settings-channel-tried = La Copa de las Casas se anuncia en { $channel }. Va en camino un primer mensaje.
settings-channel-closed =
    { $cause ->
        [gone] ⚠️ He dejado de publicar en { $channel }, porque ya no existe o está cerrado.
       *[forbidden] ⚠️ He dejado de publicar en { $channel }, porque no tengo permiso. Dame allí Ver canal, Enviar mensajes, Insertar enlaces y Adjuntar archivos, y volveré a publicar.
    }
settings-cup-post-off = El resultado de la Copa de las Casas no se publica. Cada miembro lo ve en su próxima jugada.
settings-switch-cup-post =
    { $is_on ->
        [yes] Dejar de anunciar la copa
       *[no] Anunciar la copa
    }
settings-forget-channel = Olvidar el canal
settings-check = ¿Ha llegado?
settings-language = El idioma es **{ $language }**.
settings-no-language = El idioma sigue al Discord de cada miembro.
settings-footer = Cambia lo que quieras con las opciones del comando.
settings-hello = 🏆 Aquí se anunciará la Copa de las Casas cada lunes. Mientras tanto, ¿qué tal un torneo?
settings-hello-button = Abrir un torneo

preferences-title = ⚙️ Tus preferencias
preferences-challenges =
    { $on ->
        [yes] Los miembros **pueden** retarte.
       *[no] Los miembros **no pueden** retarte. Tú sí puedes retarlos y aceptar retos abiertos.
    }
preferences-profile =
    { $on ->
        [yes] Tu perfil **se ve** en los servidores donde has jugado.
       *[no] Tu perfil está **oculto** para los demás.
    }

moderate-list = Ver bloqueos
moderate-blocked = 🚫 { $name } ya no puede jugar, apostar ni puntuar aquí, y sus ofertas abiertas se anulan. Lo que posee queda intacto.
moderate-unblocked = { $name } puede volver a jugar aquí.
moderate-was-not-blocked = { $name } no tenía ningún bloqueo.
moderate-not-them = No puedes bloquearte a ti ni a un bot.
moderate-too-many = Aquí hay { $limit } miembros bloqueados, que es el límite. Desbloquea antes a uno.
moderate-count =
    { $members ->
        [0] Aquí no hay nadie bloqueado.
        [one] Aquí hay { $members } miembro bloqueado:
       *[other] Aquí hay { $members } miembros bloqueados:
    }
blocked = Los administradores de este servidor te han bloqueado en el juego. Todo lo tuyo está a salvo, y puedes jugar en otro servidor o por mensaje directo.
