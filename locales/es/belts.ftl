belts-button = Cinturones
belts-title = 🥇 Cinturones
belt-name =
    { $game ->
        [war] Cinturón de guerras
        [match] Cinturón Pokémon
       *[duel] Cinturón de duelos
    }
belt-line =
    { $is_a_member ->
        [yes] { $belt }: { $name }
       *[no] { $belt }: { $name } (CPU)
    }
belt-heading = **{ $belt }**
belt-reign = { $name } lo ganó { $when }. Defensas con éxito: { $defenses }
belt-never-seen = 🤫 Nadie ha visto con qué estrategia lo defiende { $name }.
belt-last-seen = 👁️ La última vez, { $name } lo defendió con: { $build }. ¡Puede que ya haya cambiado de estrategia!
belt-record = **Quién lo tuvo más tiempo**
belt-record-line = { $name } · { $length } · defensas: { $defenses }
belt-hours =
    { $hours ->
        [0] menos de una hora
        [one] { $hours } hora
       *[other] { $hours } horas
    }
belt-days = { $days } días
belt-footer = Puedes luchar por cada cinturón una vez al día, aunque quien lo tenga no esté. Si tienes uno a medianoche, sumas { $points } puntos para la Copa de las Casas.
belt-challenge = Retar
belt-my-build = Mi estrategia
belt-your-attack = Lucharás por el cinturón con esta estrategia. Solo tú puedes verla.
belt-your-defense = 🛡️ Esta es tu defensa secreta. Lucha por ti cuando no estás, y puedes cambiarla cuando quieras.
belt-build = { $name }: { $build }
belt-defended =
    { $is_a_tie ->
        [yes] 🛡️ Hay empate, así que { $name } conserva el cinturón frente a { $challenger }. Defensas con éxito: { $defenses }
       *[no] 🛡️ ¡{ $name } vence a { $challenger } y conserva el cinturón! Defensas con éxito: { $defenses }
    }
belt-taken = 🥇 ¡{ $name } vence a { $loser } y se lleva el cinturón!
belt-reign-ended = El reinado anterior duró { $length }. Defensas con éxito: { $defenses }
belt-lost = 🥇 Alguien te quitó tu { belt-name }. Recupéralo con `/belt`.
belt-revealed = 👁️ Tu estrategia secreta defendió tu cinturón ({ belt-name }), así que ya la vio todo el mundo. Puedes cambiarla con `/belt`.
belt-given-up = 🥇 Pasaste una semana sin jugar, así que perdiste tu { belt-name }.
belt-is-yours = Este cinturón ya es tuyo. Puedes cambiar tu defensa o luchar por otro.
belt-tried-today = Hoy ya luchaste por este cinturón ({ $belt }). Puedes volver a intentarlo { $when }.
belt-no-server = Los cinturones son de cada servidor, así que usa `/belt` en uno. Aquí puedes jugar a esto:
belt-step =
    { $count ->
        [one] 🥇 Hoy aún puedes luchar por un cinturón.
       *[other] 🥇 Hoy puedes luchar por { $count } cinturones.
    }
belt-help = Este servidor tiene tres cinturones: el de duelos, el de guerras y el de combates Pokémon. Pulsa **Retar** para luchar al instante contra quien lo tenga, aunque no esté en línea. Tienes un intento al día por cinturón. Si hay empate, el cinturón no cambia de manos.
belt-help-holding = La estrategia de quien tiene el cinturón es secreta hasta que lo defiende con ella. Después puede cambiarla, o dejarla igual para despistar. Si tienes un cinturón a medianoche, sumas { $points } puntos para la Copa de las Casas. Si pasas { $days } días sin jugar, lo pierdes.
quest-belt = Reta a un miembro por su cinturón
cup-for-belt = cinturón (y lo conservas)
cup-for-belt-rule = 🥇 Tener un cinturón a medianoche: { $points } puntos
title-contender = Contendiente
title-immovable = Inamovible
stat-belt_taken = cinturones ganados
stat-belt_defended = defensas de cinturón
