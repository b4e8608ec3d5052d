alert-button = Avísame
alert-stop =
    { $topic ->
        [visitors] Sin avisos de visitantes
        [raids] Sin avisos de incursiones
       *[night] Sin avisos de la noche de juegos
    }
alert-is-on =
    { $topic ->
        [visitors] 🔔 Te avisaré cuando llegue un visitante. Dejaré de hacerlo si no juegas aquí en { $days } días.
        [raids] 🔔 Te avisaré de cada incursión que yo abra. Dejaré de hacerlo si no juegas aquí en { $days } días.
       *[night] 🔔 Te avisaré de cada noche de juegos. Dejaré de hacerlo si no juegas aquí en { $days } días.
    }
alert-is-off =
    { $topic ->
        [visitors] 🔕 De acuerdo, no te avisaré de los visitantes.
        [raids] 🔕 De acuerdo, no te avisaré de las incursiones.
       *[night] 🔕 De acuerdo, no te avisaré de la noche de juegos.
    }
alert-too-many = Solo puedo avisar a { $limit } miembros, y ya me lo pidieron todos esos. ¡Lo siento!
alert-toggle = Avisos sí/no
