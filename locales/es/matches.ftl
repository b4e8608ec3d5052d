match-league = Liga
match-rules = Tres contra tres, sin mejoras. En cada turno, ambos eligen en secreto **atacar** o **cambiar**. El cambio va primero, y quien entra debe quedarse un turno.
match-challenge-title = 🥊 ¡Un reto!
match-challenge = { $challenger } reta a { $opponent } a un combate Pokémon.
match-open-challenge = { $challenger } librará un combate Pokémon con quien acepte primero.
match-no-stake-in-the-league = En la Liga no se apuesta: da premios. Elige rival para jugarte monedas.
match-tournament-entry = Llevas a los tres de tu alineación. Cuando empiece una ronda, pulsa **Jugar mi combate**.
match-resume = Jugar mi combate
match-none = Ahora no tienes ningún combate aquí.
match-is-over = Tu combate ya terminó. Así acabó:
match-missed =
    { $won ->
        [yes] 🥊 Auto jugó tu combate del torneo por ti, y lo ganó.
       *[no] 🥊 Auto jugó tu combate del torneo por ti, y no lo ganó.
    }
match-shown-already = Tu combate ya está en este canal. Busca el mensaje con tu nombre.
match-show-again = Publicarlo otra vez
match-not-yours = Este combate es entre otros dos miembros.
match-called-off = Este combate se anuló. Lo apostado se devolvió.

## The lineup

temper =
    { $temper ->
        [sturdy] resistente
        [fierce] feroz
       *[even] equilibrado
    }
lineup-button = Mis tres
lineup-title = 🎒 Tus tres para los combates
lineup-entry =
    { $is_lent ->
        [yes] { $name } · { temper }, prestado
       *[no] { $name } · { temper }
    }
lineup-item = { $place }. { $entry }
lineup-menu = Elige el número { $place }
lineup-advice = Sale el primero. Los **resistentes** aguantan más y los **feroces** pegan más fuerte. Nadie lo ve antes del combate.

## The field

match-out =
    { $must_stay ->
        [yes] { $pokemon } de { $name } · { temper } · 🔒 debe quedarse
       *[no] { $pokemon } de { $name } · { temper }
    }
match-owned = { $pokemon } de { $name }
match-benched = { $name } { $hp }
match-status =
    { $status ->
        [away] 💤 Auto juega por { $name }
        [ready] ✅ { $name } ya eligió
       *[thinking] 🤔 { $name } está eligiendo
    }
match-clock = ⏳ Auto toma el relevo { $when }.
match-effect =
    { $halves ->
        [4] {" "}(×2)
        [1] {" "}(×½)
       *[2] {""}
    }
match-strike = Atacar{ match-effect }
match-switch = Cambiar a { $name }
match-back = He vuelto
match-sends-out = 🔄 { $name } saca a { $pokemon }
match-team = { $name }: { $team }
match-won =
    { $standing ->
        [0] 🏅 Los dos últimos caen a la vez, ¡y { $name } gana por un pelo!
       *[other] 🏅 ¡{ $name } gana con { $standing } Pokémon en pie!
    }
match-won-on-hp = 🏅 ¡Tiempo! { $name } gana con más PS.
match-drawn = 🤝 Nada los separa: empate.
match-alt = Los dos equipos al final. { $verdict }
match-board = Combates
match-board-title = 🥊 Mejor puntuación en combates
match-board-way-in = Juega un combate contra un miembro para entrar en la tabla.

## The League

league-title = 🥊 La Liga
league-challenge = Retar a { $name }
league-prize = 🪙 La primera victoria da { coins }.
league-trainer =
    { $rung ->
        [0] { $name } tiene su primer Pokémon desde ayer y pulsa todos los botones.
        [1] { $name } nunca ha dado un paso atrás. Quizá no sepa que se puede.
        [2] { $name } trae uno de cada, y retirarse le parece vulgar.
        [3] { $name } huye de cada mal cruce, directo al mejor.
        [4] { $name } tiende sus trampas a quien solo sabe atacar.
        [5] { $name } sabe que huirás de un mal cruce, y allí te espera.
        [6] { $name } lanza una moneda a escondidas para que no puedas leerlo.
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
                [4] «Viste el lazo. Pocos lo ven.»
                [5] «Más zorro que yo. No se lo cuentes a nadie.»
                [6] «Le caíste bien a la moneda. A mí también.»
               *[7] «Por fin. Llevaba mucho esperando perder así.»
            }
       *[no]
            { $rung ->
                [0] «¿Gané? ¿Cómo?» 💡 Cambia al tipo que vence al suyo.
                [1] «¡Adelante!» 💡 Nunca cambia, así que saca el tipo que vence al suyo.
                [2] «Naturalmente.» 💡 Nunca cambia, así que saca el tipo que vence al suyo.
                [3] «Uf.» 💡 Si tienes el mejor tipo, huye. Cambia pensando en el que vendrá.
                [4] «De cabeza a la trampa.» 💡 Espera un ataque. Sorpréndela con un cambio.
                [5] «Qué previsible.» 💡 Quédate de vez en cuando, justo cuando deberías huir.
                [6] «Cara.» 💡 Aprovecha el turno en que su recién llegado debe quedarse.
               *[7] «Más cerca de lo que crees.» 💡 Conserva uno de cada tipo todo lo que puedas.
            }
    }
league-conquered = 👑 **¡Has conquistado la Liga!** La campeona volverá a jugar contigo cuando quieras.
league-note =
    { $is_champion ->
        [yes] 👑 Liga conquistada
       *[no] 🥊 Liga { $beaten }/{ $all }
    }

title-tactician = Estratega
title-elite = Élite
deed-match_won = combates ganados
deed-league_rung = rivales de la Liga vencidos
quest-match = Juega un combate
