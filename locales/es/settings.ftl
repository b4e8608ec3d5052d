settings-title = ⚙️ Ajustes de este servidor
settings-need-a-server = Eso solo funciona en un servidor.
settings-betting =
    { $on ->
        [yes] Las apuestas están **activadas**.
       *[no] Las apuestas están **desactivadas**.
    }
settings-cap = La apuesta máxima es de { coins }.
settings-tournaments =
    { $hosts ->
        [managers] **Solo los administradores** pueden crear torneos.
       *[everyone] **Cualquiera** puede crear torneos.
    }
settings-no-channel = Los resultados de la Copa de las Casas se publican en el canal donde se sumaron los últimos puntos de la semana.
settings-channel = Mis publicaciones programadas van a { $channel }.
settings-channel-tried = Mis publicaciones programadas van a { $channel }. Estoy enviando allí un mensaje de prueba.
settings-channel-closed =
    { $cause ->
        [gone] ⚠️ Dejé de publicar en { $channel } porque se borró o está cerrado.
       *[forbidden] ⚠️ Dejé de publicar en { $channel } porque no tengo permiso. Dame allí los permisos Ver canal, Enviar mensajes (o Enviar mensajes en hilos, si es un hilo), Insertar enlaces y Adjuntar archivos, y volveré a publicar.
    }
settings-posts-paused = ⚠️ Mis publicaciones están en pausa. Usa `/setup` en un canal para reanudarlas.
settings-cup-post-off = Los resultados de la Copa de las Casas no se publican. Cada miembro los ve la próxima vez que juega.
settings-forget-channel = Dejar de usar ese canal
settings-check = Revisar mensaje de prueba
settings-language = Los mensajes públicos están en **{ $language }**.
settings-no-language = El idioma depende de los ajustes de Discord de cada miembro.
settings-footer = Para cambiar un ajuste, usa `/settings` otra vez y elige una opción.
settings-hello = 🏆 Aquí se publicarán cada lunes los resultados de la Copa de las Casas. Mientras tanto, ¿qué tal un torneo?
settings-hello-button = Crear un torneo

preferences-title = ⚙️ Tus preferencias
preferences-language = Lo que solo ves tú está en **{ $language }**.
preferences-no-language = Uso el mismo idioma que tu Discord.
preferences-footer = Para cambiar algo, vuelve a usar `/preferences` y elige una opción.
preferences-challenges =
    { $on ->
        [yes] Los miembros **pueden** retarte.
       *[no] Los miembros **no pueden** retarte. Tú sí puedes retarlos y aceptar los retos abiertos a cualquiera.
    }
preferences-profile =
    { $on ->
        [yes] Tu perfil **se ve** en los servidores donde has jugado.
       *[no] Tu perfil está **oculto** para los demás.
    }

moderate-list = Ver bloqueos
moderate-blocked = 🚫 { $name } ya no puede jugar, apostar ni salir en las clasificaciones aquí. Sus retos pendientes aquí se cancelan, y pierde sus cinturones y el rol de campeón. Conserva sus monedas y sus luchadores.
moderate-unblocked = { $name } puede volver a jugar aquí.
moderate-reset = { $name } ya no tiene puntuaciones en las clasificaciones, puntos de la Copa de las Casas ni cinturones en este servidor. Puede seguir jugando, y conserva sus monedas y todo lo demás.
moderate-was-not-blocked = { $name } no tenía ningún bloqueo.
moderate-not-them = No puedes bloquear tu propia cuenta ni a un bot.
moderate-too-many = Este servidor ya tiene { $limit } miembros bloqueados (el máximo). Desbloquea a alguien primero.
moderate-count =
    { $members ->
        [0] Aquí no hay nadie bloqueado.
        [one] Aquí hay { $members } miembro bloqueado:
       *[other] Aquí hay { $members } miembros bloqueados:
    }
blocked = Los administradores de este servidor te bloquearon, así que no puedes jugar aquí. Todo lo tuyo está a salvo, y puedes seguir jugando en otros servidores o por mensaje directo.
settings-missing-bot = ⚠️ Este servidor tiene mis comandos, pero no soy miembro, así que no puedo publicar. [Invítame]({ $link }) y vuelve a usar `/setup`.
settings-solo-play =
    { $solo_play ->
        [private] El juego en solitario es **privado**.
       *[public] El juego en solitario es **público**.
    }
preferences-next-day = Tu próximo día empieza { $when }.
preferences-why-the-time = Elige tu hora y la ciudad más cercana. Desde mañana, tus monedas diarias, misiones y acertijo llegan a tu medianoche. Conservas tu racha.
