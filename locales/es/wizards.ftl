## The rulebook's lines

wizard-description = ¡{ $name } quiere entrar en la casa de color { $color } { -at-the-school }! Tiene { $health } de vida y { $attack } de poder de ataque.
wizard-spell = ✨ { $spell }: { $power } de poder de ataque
duel-greeting = 💬 { $name }: ¡Eh, { $other }, seamos amigos!
duel-potion = 🧪 ¡{ $name } bebe una poción vigorizante y recupera { $restored } de vida! Ahora { $name } tiene { $health } de vida.
duel-strike = { $name } lanza { $spell } y causa { $damage } de daño. { $other } se queda con { $health } de vida.
duel-fall = 🏅 { $name } cae al suelo. ¡{ $other } gana el duelo!

## A player's wizards

sorting-title = 🪄 Te damos la bienvenida al club de duelo
sorting = ¡Varitas listas! Elige una casa para recibir tu primer mago y empezar un duelo.
sorting-houses =
    { scarlet-emoji } Los de { -scarlet-house } tienen más vida.
    { green-emoji } Los de { -green-house } pegan más fuerte.
wizard-figures = vida { $health } · ataque { $attack }
wizard-stats = { $name } · { wizard-figures }
wizard-details = vida { $health }, ataque { $attack }
wizard-count =
    { $wizards ->
        [one] { $wizards } mago
       *[other] { $wizards } magos
    }
wizard-created-title = 🪄 Un mago nuevo
wizard-created-footer = Ahora es tu mago activo, el que lucha por ti en los duelos.
wizard-list-title = 🪄 Tus magos ({ $count } de { $limit })
wizard-record =
    { $active ->
        [yes] 🏅 Victorias: { $wins } · Derrotas: { $losses } · activo
       *[no] 🏅 Victorias: { $wins } · Derrotas: { $losses }
    }
wizard-choose = Elige tu mago activo
wizard-mine = Mis magos
wizard-none-yet = Aún no tienes ningún mago. Empieza un duelo para conseguir uno o crea el tuyo con `/wizard create`.
wizard-now-active = Ahora { $name } lucha por ti en los duelos.
wizard-retired = { $name } cuelga la varita y se retira.
wizard-successor = Ahora { $name } lucha por ti en los duelos.
wizard-unknown = No tienes ningún mago llamado «{ $name }». Los tuyos son: { $names }.
wizard-gone = Ese mago ya se retiró.
wizard-twin = Ya tienes un mago idéntico, { $name }. Elige otro nombre.
wizard-name-taken = Ya tienes un mago llamado { $name }. Elige otro nombre.
wizard-roster-full = Ya tienes { $limit } magos (el máximo). Libera espacio con `/wizard retire`.
spells-too-many = Son { $spells } hechizos, pero el máximo es { $limit }.
spells-no-power = Al hechizo { $place } le falta su poder: escribe un número después del nombre.
spells-bad-power = El poder del hechizo { $place } debe ser un número entero de 0 a { $limit }.
spells-bad-name = El nombre del hechizo { $place } { $flaw }.
spells-advice = Escribe `spells` así: `Zas 2, Puf 0`.

## Before a duel

duel-button = Duelo
duel-now = ¡A pelear!
duel-without-stake = Duelo sin apuesta
duel-outcome = 🏅 ¡{ $name } gana el duelo en la ronda { $round }! Al empezar, su probabilidad de ganar era del { $percent }.
duel-club-price = 💰 Apuestas { coins }. Si ganas, recuperas tu apuesta y te llevas { $win } más (redondeando hacia abajo).
duel-club-moved-on = Ya jugaste ese duelo. Tu próximo rival:
duel-challenge-title = 🪄 ¡Un reto!
duel-challenge = { $challenger } reta a { $opponent } a un duelo.
duel-open-challenge = { $challenger } busca un duelo. ¡Lucha quien acepte primero!
duel-open-stake = 💰 { $challenger } apuesta { coins }. Pulsa Aceptar para ver cuánto tendrías que apostar tú antes de confirmar.
duel-takers-price = 💰 Con estas probabilidades, apuestas { coins } para ganar { $win }. Ahora tienes { $purse }.
duel-lent = 🤝 { $opponent } aún no tiene mago, así que le prestamos a { $wizard }.
duel-stakes = 💰 Según las probabilidades, { $challenger } apuesta { coins } y { $opponent } apuesta { $other }. Quien gane se lo lleva todo.
duel-their-stake-over-cap = Con estas probabilidades, tu rival tendría que apostar { coins }, pero el máximo en este servidor es { $cap }. Prueba a apostar menos.
duel-opponent-and-against = Usa `opponent` para un duelo contra un miembro, o `against` para uno contra un mago tuyo. No puedes usar las dos opciones.
duel-no-stake-on-own = No puedes apostar en un duelo entre tus propios magos. Quita `stake`.
duel-needs-two = Un mago no puede tener un duelo consigo mismo. Elige dos magos distintos o crea otro con `/wizard create`.
odds-title = 🔮 Probabilidades de ganar
odds-price = ⚖️ Una apuesta justa: si { $first } apuesta { coins }, { $second } apuesta { $other }.
odds-lopsided = ⚖️ Este duelo es demasiado desigual para apostar. Cada mago necesita una probabilidad de entre el 5 % y el 95 %.
odds-footer = Estas probabilidades son exactas. Tienen en cuenta todo lo que puede pasar en el duelo.

## Bets

bet-choice = { $name } tiene un **{ $chance }** de probabilidad de ganar. Tienes { coins } y puedes apostar una vez.
bet-placed = Apostaste { coins } por { $name }. Si aciertas, ganas { $win }. Si el duelo no llega a empezar, recuperas tus monedas.
bet-announced = 💰 { $bettor } apuesta { coins } por { $name }.
bet-lopsided = Con una probabilidad del { $chance }, el duelo es demasiado desigual para apostar. Debe estar entre el 5 % y el 95 %. Juega sin apostar o elige otro mago.
bet-wins-nothing = Con una probabilidad del { $chance }, esa apuesta es demasiado pequeña para ganar algo. Prueba a apostar más.
bet-duelists = Tú juegas en este duelo. Estas apuestas son solo para el público.

## A duel, and after it

duel-round = **Ronda { $number }**
duel-round-turning = **Ronda { $number }** · el momento clave
duel-chances = 📊 Probabilidades: { $first } { $percent } · { $second } { $rest }
duel-again = Otro duelo
duel-next-odds = Próximo rival
duel-keep = Quedarme con { $name }
rematch = Revancha
rematch-too-old = Esa pelea fue hace demasiado tiempo para pedir la revancha.
rematch-not-yours = Solo los dos jugadores de esta pelea pueden pedir la revancha.
rematch-opponent-left = Tu rival dejó el juego.
rematch-offered = Alguien ya pidió la revancha de esta pelea.
rivalry = 🤜 Cara a cara: { $first } { $wins }, { $second } { $losses }
duel-alt = Un gráfico de la probabilidad de ganar en cada ronda. { $winner } vence a { $loser } en la ronda { $round }.
duel-legend = Probabilidad por ronda

## Elsewhere in the hall

duel-board = Duelos
duel-board-title = 🪄 Más duelos ganados
duel-board-way-in = Gana un duelo en el que tu probabilidad sea del 75 % o menos. Cuentan hasta 5 victorias al día, cada una contra un rival distinto.
duel-summary = 🪄 Duelos ganados: { $wins }, perdidos: { $losses } · { wizard-count }
duel-summary-led = { duel-summary }, con { $name } al frente
duel-won-lost = victorias–derrotas
duel-help-title = 🪄 Duelos de magos
duel-help = Dos magos se lanzan hechizos al azar hasta que uno cae. En cada ronda, el mago con menos vida tiene un 20 % de probabilidad de beber una poción. Luego ataca primero el que tenga menos vida. Los dos se curan después del duelo.
duel-help-odds = **Las apuestas siguen las probabilidades exactas**, así que quien está en desventaja arriesga poco y puede ganar mucho. Cada reto tiene un código de verificación. Pulsa **Verificar** en `/replay` para comprobar que las tiradas estaban fijadas antes de que nadie apostara.

## Regulation wizards, for tournaments

regulation-title = 🪄 Tu mago de torneo
regulation-style =
    { $style ->
        [steady] constantes
        [mixed] variados
        [split] divididos
        [ripple] de onda
        [tide] de marea
        [twin] gemelos
        [ladder] en escalera
        [ember] de ascua
        [spiral] en espiral
        [hammer] de martillo
        [sting] de aguijón
        [ambush] de emboscada
        [thunder] de trueno
        [comet] de cometa
       *[wild] salvajes
    }
regulation-build = ⚔️ { $attack } de ataque, ❤️ { $health } de vida, hechizos { regulation-style }
regulation-points = { $attack } de ataque, { $health } de vida
regulation-spells = Hechizos { regulation-style } (poder { $powers })
regulation-damage = 💥 Daño por golpe: { $damages }
regulation-advice = Todo mago tiene un punto débil, así que intenta adivinar qué elegirán los demás.
regulation-choose-points = Elige el ataque y la vida
regulation-choose-style = Elige tus hechizos

title-duelist = Duelista
title-spellslinger = Varita Veloz
title-archmage = Alta Magia
title-underdog = La Sorpresa
title-giantslayer = Matagigantes
stat-duel_won = duelos ganados
stat-upset = duelos ganados con menos del 25 % de probabilidad
quest-duel =
    { $times ->
        [one] Juega un duelo
       *[other] Juega { $times } duelos
    }
quest-duel-won = Gana un duelo
duel-too-easy = 🥱 Tu probabilidad era de más del { $chance }, así que no cuenta como victoria.
