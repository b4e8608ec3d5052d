weekday =
    { $day ->
        [0] Lunes
        [1] Martes
        [2] Miércoles
        [3] Jueves
        [4] Viernes
        [5] Sábado
       *[6] Domingo
    }
setup-button = Configurar publicaciones
setup-invitation = 📣 Tú administras este servidor. Con un solo botón, puedo darles a sus miembros algo que hacer juntos cada día.
setup-title = 📣 Mis publicaciones en este servidor
setup-pitch = Pulsa **Activar todo** y cada día traeré a este canal algo para jugar en grupo. Luego puedes desactivar cada tipo de publicación.
setup-done = 🎉 ¡Todo activado! Mi primera publicación ya va camino de este canal.
setup-turn-it-all-on = Activar todo
setup-post-here = Publicar en este canal
setup-activity = Actividad
setup-change = Cambiar o desactivar una publicación
setup-choose-zone = Zona horaria
setup-back = Volver
setup-on = Activar
setup-off = Desactivar
setup-is-off = ⛔ **{ $name }** · sin activar
setup-is-on = ✅ **{ $name }** · { $times }
setup-is-stuck = ⚠️ **{ $name }** · en pausa, porque no puedo publicar
setup-channel = 📍 Publico en { $channel }.
setup-no-channel = 📍 Aún no has elegido un canal.
setup-cannot-post-here = No puedo publicar en este canal. Dame aquí los permisos Ver canal, Enviar mensajes (o Enviar mensajes en hilos, si es un hilo), Insertar enlaces y Adjuntar archivos, o usa `/setup` en otro canal.
setup-choose-day = Elige el día
setup-choose-hour = Elige la hora
setup-cup-name = Resultados de la Copa de las Casas
setup-cup-about = Cada lunes publico qué casa ganó la semana, si alguien sumó puntos.
setup-cup-is-on = ✅ **{ $name }** · después de cada semana en la que alguien sume puntos
setup-role-name = Rol de campeón
setup-role-about = Le doy este rol a quien gane cada noche de juegos, y se lo quito a quien ganó la anterior. Debe ser un rol sin permisos, y no debería dar acceso a ningún canal privado. Necesito el permiso Gestionar roles, y mi rol debe estar por encima del rol de campeón.
setup-role-is-on = ✅ **{ $name }** · para quien gane cada noche de juegos
setup-role-fault =
    { $fault ->
        [gone] ⚠️ **Rol de campeón** · el rol se borró. Elige otro.
        [powerful] ⚠️ **Rol de campeón** · no pude comprobar que el rol no tiene permisos, así que no se lo di a nadie. Revísalo y vuelve a elegirlo.
       *[forbidden] ⚠️ **Rol de campeón** · Discord no me dejó pasárselo a quien ganó. Dame el permiso Gestionar roles, pon mi rol por encima y vuelve a elegir el rol de campeón.
    }
setup-choose-role = Elige el rol de campeón
setup-role-needs-power = Solo un miembro con el permiso Gestionar roles puede elegir este rol.
setup-role-has-power = No puedo usar ese rol porque tiene permisos o pertenece a una app. Crea un rol nuevo, desactiva todos sus permisos y elígelo.
activity-title = 📊 Actividad de las últimas 4 semanas
activity-summary = Jugadores hoy: { $today }. En el día con más gente: { $best }.
activity-picture-title = Jugadores al día
activity-footer = Los fines de semana salen en dorado. Las barras de abajo muestran cuántos de los jugadores de un día jugaron a cada juego.
setup-next = { $hour }, la próxima vez { $when }
setup-event = { $days } a las { $hour }
setup-next-invitation = 📨 La próxima invitación llega { $when }. Lo que ya está anunciado mantiene su hora.
setup-times-a-day = { $times } al día
setup-choose-times = Elige cuántos
setup-time =
    { $is_known ->
        [yes] 🕘 Hora local: { $time }
       *[no] 🕘 Aún no conozco tu zona horaria.
    }
setup-why-the-time = Elige tu hora y la ciudad más cercana. Así el día del servidor empieza a medianoche y no inicio nada entre las 22:00 y las 8:00. También puedes escribir tu ciudad con `/setup timezone:`.
zone-question = 🕘 ¿Qué hora es para ti?
zone-continent =
    { $continent ->
        [america] América
        [europe] Europa y África
       *[asia] Asia y Oceanía
    }
zone-unknown = No sé dónde está «{ $name }». Prueba con la capital de tu país o elige tu hora abajo.
setup-announced-goes-on = 📨 Si ya envié una invitación, ese evento se celebra de todos modos.
