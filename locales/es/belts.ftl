belts-button = Cinturones
belts-title = 🥇 Cinturones
belt-name =
    { $game ->
        [war] Cinturón de guerras
        [match] Cinturón de { -creatures }
       *[duel] Cinturón de duelos
    }
belt-record = Quién lo tuvo más tiempo
belt-record-line = { $name } · { $length } · defensas: { $defenses }
belt-hours =
    { $hours ->
        [0] menos de una hora
        [one] { $hours } hora
       *[other] { $hours } horas
    }
belt-days = { $days } días
belt-challenge = Retar
belt-your-attack = ✅ ¡Estás dentro! Solo tú ves esto. Puedes cambiarlo hasta que empiecen las peleas { $when }.
belt-your-defense = 🛡️ Este cinturón es tuyo, y esta es tu defensa secreta. Las próximas peleas empiezan { $when }.
belt-lost = 🥇 Alguien te quitó tu { belt-name }. Recupéralo con `/belt`.
belt-given-up = 🥇 Pasaste una semana sin jugar, así que perdiste tu { belt-name }.
belt-no-server = Los cinturones son de cada servidor, así que usa `/belt` en uno. Aquí puedes jugar a esto:
belt-step = 🥇 Hoy puedes luchar por el { belt-name }.
belt-help = Este servidor tiene tres cinturones, de duelos, guerras y combates de { -creatures }, y cada día le toca a uno. Usa **Retar** para apuntarte en secreto. A medianoche los aspirantes juegan una eliminatoria, y quien gana pelea por el cinturón. Nadie tiene que estar en línea.
belt-help-holding = Con un empate, el cinturón se queda donde está. Si hay más de { $places } aspirantes, los puestos se sortean. Quien no juega en { $days } días pierde el cinturón.
title-contender = Contendiente
title-immovable = Inamovible
stat-belt_taken = cinturones ganados
stat-belt_defended = defensas de cinturón
belt-holder = 🥇 Lo tiene: { $name }
belt-challengers = ✉️ Retos secretos hasta ahora: **{ $count }**. Se pelean todos { $when }.
belt-outcome =
    { $was_taken ->
        [yes] 🥇 { $belt }: lo gana { $name } · Aspirantes: { $count }
       *[no] 🛡️ { $belt }: lo defiende { $name } · Aspirantes: { $count }
    }
belt-last-fights = Ver las últimas peleas por un cinturón…
belt-no-record = Ningún miembro ha perdido aún este cinturón, así que no hay récord.
belt-won = 🥇 ¡Ganaste el { belt-name }! Mira tus peleas con `/belt`.
belt-not-won = 🥊 Esta vez no ganaste el { belt-name }. Mira tu pelea con `/replay`.
belt-kept = 🛡️ ¡Defendiste tu { belt-name }! Todos vieron tu estrategia, así que tendrás una nueva.
moment-belt = Nuevo cinturón
