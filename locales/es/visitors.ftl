visitors-name = Visitantes salvajes
visitors-about = { -Creatures } salvajes visitan este canal durante 6 horas, a horas distintas entre las 10:00 y las 21:00. Cada miembro tiene un lanzamiento por visita.
visitor-caught-by = { ball-emoji } Capturado por: { $names }
visitor-others =
    { $count ->
        [one] { $count } persona más
       *[other] { $count } personas más
    }
visitor-missed-by = 💨 Lanzamientos fallidos: { $count }
visitor-throw = Lanzar { -un-ball }
visitor-caught =
    { $joins_the_party ->
        [yes] 🎉 Se agita… se agita… ¡clic! Capturaste a { $name }. ¡Se une a tu equipo!
       *[no] 🎉 Se agita… se agita… ¡clic! Capturaste a { $name }. Te espera en tu rancho.
    }
visitor-new = 🆕 ¡Es nuevo en tu { -book }!
visitor-missed = 💨 ¡Casi! { $name } se escapó. Suerte la próxima vez.
visitor-thrown =
    { $is_caught ->
        [yes] Ya capturaste a { $name }. Solo hay un lanzamiento por persona.
       *[no] Ya intentaste capturar a { $name }. Solo hay un lanzamiento por persona.
    }
visitor-has-left = Ese visitante ya siguió su camino.
visitor-enough = Hoy ya capturaste { $limit } visitantes (el máximo). Podrás volver a lanzar { $when }.
visitor-waiting = { ball-emoji } Un { $name } salvaje está de visita. Tienes un lanzamiento, con un { $chance } de probabilidad.
visitor-gift = 🎁 Visitante raro para el servidor
visitor-gift-about = { -Un } { -creature } rar{ -o } visita este canal durante 6 horas, y cada miembro tiene un lanzamiento. Todos ven que l{ -o } invitaste tú.
visitor-gift-needs-a-server = Un visitante necesita un canal de un servidor donde los demás puedan verlo. No pagaste nada.
visitor-gift-too-many = Este servidor ya tiene { $limit } visitantes invitados. Inténtalo de nuevo cuando se vaya alguno. No pagaste nada.
visitor-title = Visita salvaje: { $name }
visitor-terms = { ball-emoji } Un lanzamiento gratis por persona · **{ $chance }** de acierto · Se va { $when }
visitor-left = 👋 Se fue { $when }
visitor-invited-by = 🎁 Un regalo de { $giver }
visitor-invited = 🎁 Un regalo de alguien muy generoso
