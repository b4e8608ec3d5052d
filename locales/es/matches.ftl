match-league = Liga
match-rules = Es un 3 contra 3, y las mejoras no cuentan. En cada turno, los dos jugadores eligen en secreto **Atacar** o **Cambiar**. Los cambios van primero, y { -el } { -creature } que entra debe quedarse un turno.
match-challenge-title = 🥊 ¡Un reto!
match-challenge = { $challenger } reta a { $opponent } a un combate de { -creatures }.
match-open-challenge = { $challenger } busca un combate de { -creatures }. ¡Juega quien acepte primero!
match-no-stake-in-the-league = En la Liga no se puede apostar, pero sí ganar premios. Para apostar monedas, reta a un miembro con `/match opponent:`.
match-tournament-entry = Usarás { -los } 3 { -creatures } de tu equipo de combate.
match-resume = Jugar mi combate
match-none = Ahora mismo no tienes ningún combate pendiente aquí.
match-is-over = Tu combate ya terminó. Así acabó:
match-missed =
    { $won ->
        [yes] 🥊 ¡El modo Auto jugó por ti tu combate del torneo y ganó!
       *[no] 🥊 El modo Auto jugó por ti tu combate del torneo, pero no ganó.
    }
match-shown-already = Tu combate ya está en este canal. Busca el mensaje con tu nombre.
match-show-again = Publicarlo otra vez
match-not-yours = Este combate es entre otros dos miembros.
match-called-off = Este combate se canceló. Si había apuestas, ya se devolvieron.

## The lineup

temper =
    { $temper ->
        [sturdy] resistente
        [fierce] feroz
       *[even] equilibrado
    }
lineup-button = Mi equipo de combate
lineup-title = 🎒 Tu equipo de combate
lineup-entry =
    { $is_lent ->
        [yes] { $name } · { temper } · prestado
       *[no] { $name } · { temper }
    }
lineup-item = { $place }. { $entry }
lineup-menu = Elige { -el } { -creature } n.º { $place }
lineup-advice = { -El } { -creature } n.º 1 sale primero. { -Los } **resistentes** tienen más PS y { -los } **feroces** pegan más fuerte. Tu equipo es secreto hasta que empieza el combate.

## The field

match-out =
    { $must_stay ->
        [yes] { $pokemon } de { $name } · { temper } · 🔒 no puede cambiar
       *[no] { $pokemon } de { $name } · { temper }
    }
match-owned = { $pokemon } de { $name }
match-benched = { $name } { $hp } PS
match-status =
    { $status ->
        [away] 💤 El modo Auto juega por { $name }
        [ready] ✅ { $name } ya eligió
       *[thinking] 🤔 { $name } está eligiendo
    }
match-clock = ⏳ Si no eliges, el modo Auto elegirá por ti { $when }.
match-effect =
    { $halves ->
        [4] {" "}(daño ×2)
        [1] {" "}(mitad de daño)
       *[2] {""}
    }
match-strike = Atacar{ match-effect }
match-switch = Cambiar a { $name }
match-back = Ya estoy aquí
match-sends-out = 🔄 { $name } saca a { $pokemon }
match-team = { $name }: { $team }
match-won =
    { $standing ->
        [0] 🏅 { -Los } dos últim{ -o }s { -creatures } se debilitan a la vez, ¡y { $name } gana el desempate por daño!
        [one] 🏅 ¡{ $name } gana con { $standing } { -creature } en pie!
       *[other] 🏅 ¡{ $name } gana con { $standing } { -creatures } en pie!
    }
match-won-on-hp = 🏅 ¡Se acabaron los turnos! { $name } gana porque le quedan más PS.
match-drawn = 🤝 El combate termina en empate.
match-board = Combates
match-board-title = 🥊 Mejor rango en combates de { -creatures }
match-board-way-in = Juega un combate de { -creatures } contra un miembro para entrar en la clasificación.

## The League

league-title = 🥊 La Liga
league-progress = { $steps } Entrenadores vencidos: { $beaten } de { $all }
league-challenge = Retar a { $name }
league-prize = 🪙 Tu primera victoria contra este rival te da { coins }.
league-trainer =
    { $rung ->
        [0] { $name } tiene su { -primer } { -creature } desde ayer y pulsa todos los botones.
        [1] { $name } nunca ha dado un paso atrás. Quizá no sepa que se puede.
        [2] { $name } trae { -un } { -creature } de cada tipo y cree que cambiarl{ -o }s es de pésima educación.
        [3] { $name } entra en pánico si está en desventaja y cambia a su mejor tipo.
        [4] { $name } tiende trampas a quien solo sabe atacar.
        [5] { $name } sabe que cambiarás de { -creature } si estás en desventaja, y te estará esperando.
        [6] { $name } lanza una moneda a escondidas para que no adivines su próxima jugada.
       *[7] { $name } ve tres turnos por delante, no tiene manías y encontrará las tuyas.
    }
league-parting =
    { $won ->
        [yes]
            { $rung ->
                [0] «Espera, ¿qué botón era ese?»
                [1] «Vaya. Debí pegar más fuerte.»
                [2] «No nos hace gracia. Nos impresiona un poco.»
                [3] «¡Lo sabía! ¡Sabía que pasaría!»
                [4] «Viste la trampa. Pocos la ven.»
                [5] «Me ganaste en astucia. No se lo cuentes a nadie.»
                [6] «Le caíste bien a la moneda. A mí también.»
               *[7] «Por fin. Llevaba mucho esperando perder así.»
            }
       *[no]
            { $rung ->
                [0] «¿Gané? ¿Cómo?» 💡 Cambia al tipo que vence a su { -creature }.
                [1] «¡Adelante!» 💡 Nunca cambia de { -creature }, así que saca el tipo que vence al suyo.
                [2] «Naturalmente.» 💡 Nunca cambia de { -creature }, así que saca el tipo que vence al suyo.
                [3] «Uf.» 💡 Cuando tu tipo tiene ventaja, él cambia. Cambia tú también para vencer a su siguiente { -creature }.
                [4] «De cabeza a la trampa.» 💡 Ella espera que ataques. Sorpréndela con un cambio.
                [5] «Qué previsible.» 💡 De vez en cuando, quédate y ataca aunque estés en desventaja.
                [6] «Cara.» 💡 Después de un cambio, pasa un turno sin poder cambiar. Aprovecha ese turno.
               *[7] «Más cerca de lo que crees.» 💡 Mantén en pie { -un } { -creature } de cada tipo todo el tiempo que puedas.
            }
    }
league-conquered = 👑 **¡Venciste a toda la Liga!** Puedes volver a retar a la campeona cuando quieras.
league-note =
    { $is_champion ->
        [yes] 👑 Liga conquistada
       *[no] 🥊 Liga { $beaten }/{ $all }
    }

title-tactician = Estratega
title-elite = Élite
stat-match_won = combates ganados
stat-league_rung = rivales de la Liga vencidos
match-health = { $hp }/{ $max } PS
