## The rulebook's lines

wizard-description = ¡{ $name } quiere entrar en la casa de color { $color } de Hogwarts! Tiene { $health } de vida y { $attack } de poder de ataque.
wizard-spell = ✨ { $spell }: { $power } de poder de ataque
duel-greeting = 💬 { $name }: ¡Eh, { $other }, seamos amigos!
duel-potion = 🧪 ¡{ $name } bebe una poción vigorizante y recupera { $restored } de vida! A { $name } le queda { $health } de vida.
duel-strike = { $name } lanza { $spell } y causa { $damage } de daño. A { $other } le queda { $health } de vida.
duel-fall = 🏅 { $name } cae al suelo. ¡{ $other } gana el duelo!

## A player's wizards

sorting-title = 🪄 Este es el club de duelo
sorting = ¡Varitas fuera! Elige casa, y tu primer mago saldrá a batirse.
sorting-houses =
    🦁 Los de Gryffindor aguantan más.
    🐍 Los de Slytherin pegan más fuerte.
wizard-figures = vida { $health } · ataque { $attack }
wizard-stats = { $name } · { wizard-figures }
wizard-details = vida { $health }, ataque { $attack }
wizard-count =
    { $wizards ->
        [one] { $wizards } mago
       *[other] { $wizards } magos
    }
wizard-created-title = 🪄 Un mago nuevo
wizard-created-footer = Ahora es tu mago activo.
wizard-list-title = 🪄 Tus magos ({ $count } de { $limit })
wizard-record =
    { $active ->
        [yes] 🏅 Victorias: { $wins } · Derrotas: { $losses } · activo
       *[no] 🏅 Victorias: { $wins } · Derrotas: { $losses }
    }
wizard-choose = Elige tu mago activo
wizard-mine = Mis magos
wizard-none-yet = Aún no tienes mago. Disputa un duelo para conseguir uno, o ponle nombre al tuyo con `/wizard create`.
wizard-now-active = Ahora { $name } se bate por ti.
wizard-retired = { $name } cuelga la varita.
wizard-successor = { $name } se bate por ti.
wizard-unknown = No tienes ningún mago llamado «{ $name }». Los tuyos son: { $names }.
wizard-gone = Ese mago se ha retirado.
wizard-twin = Ya tienes justo ese mago, { $name }. Elige otro nombre.
wizard-name-taken = Ya tienes un mago llamado { $name }. Elige otro nombre.
wizard-roster-full = Tienes { $limit } magos, que es el límite. Haz sitio con `/wizard retire`.
spells-too-many = Son { $spells } hechizos, y el límite es { $limit }.
spells-no-power = Al hechizo { $place } le falta el poder tras el nombre.
spells-bad-power = El poder del hechizo { $place } debe ser un número entero de 0 a { $limit }.
spells-bad-name = El nombre del hechizo { $place } { $flaw }.
spells-advice = Escribe `spells` así: `Desmaius 2, Lumos 0`.

## Before a duel

duel-button = Duelo
duel-now = Batirse ya
duel-without-stake = Batirse sin apostar
duel-seal = Dados limpios: ya están echados y ninguna apuesta los cambia. Para comprobarlo después, su huella es { $hash }
duel-seal-kept = Dados limpios: Verificar, en `/replay`, los compara con la huella previa al duelo, { $hash }
duel-outcome = 🏅 { $name } gana el duelo en la ronda { $round }, con una probabilidad del { $percent } %.
duel-short-round = **{ $number }** { $deeds }
duel-short-strike = { $spell } { $damage }
duel-club-price = 💰 Arriesgas { coins } para ganarle { $win } a la banca.
duel-club-moved-on = Ese duelo ya se disputó. Ahora espera en el club:
duel-challenge-title = 🪄 ¡Un reto!
duel-challenge = { $challenger } reta a { $opponent } a un duelo.
duel-open-challenge = { $challenger } se batirá con quien acepte primero.
duel-open-stake = 💰 { $challenger } apuesta { coins }. Aceptar te muestra antes cuánto pones tú.
duel-takers-price = 💰 Con esta cuota apuestas { coins } para ganar { $win }. En tu bolsa hay { $purse }.
duel-lent = 🤝 { $opponent } aún no tiene mago, así que el club le presta a { $wizard }.
duel-stakes = 💰 { $challenger } apuesta { coins } y { $opponent } apuesta { $other }. Quien gane se lo lleva todo.
duel-their-stake-over-cap = Con esta cuota tu rival apostaría { coins }, y aquí el tope es { $cap }. Apuesta menos.
duel-opponent-and-against = Usa `opponent` para un miembro o `against` para un mago tuyo, no ambos.
duel-no-stake-on-own = En los duelos entre tus magos no se apuesta. Quita `stake`.
duel-needs-two = Un mago no puede batirse solo. Indica dos distintos o crea otro con `/wizard create`.
odds-title = 🔮 Las probabilidades
odds-price = ⚖️ Cuota justa: { coins } por { $first } contra { $other } por { $second }.
odds-lopsided = ⚖️ Demasiado desigual para apostar: hace falta una probabilidad del 5 % al 95 %.
odds-footer = Exactas: se cuentan todas las formas en que puede ir el duelo.

## Bets

bet-choice = { $name } gana el **{ $chance }** de las veces. Tienes { coins } y una apuesta.
bet-placed = Has apostado { coins } por { $name }, para ganar { $win }. Si el duelo no empieza, se te devuelve.
bet-announced = 💰 { $bettor } apuesta { coins } por { $name }.
bet-lopsided = Un { $chance } es demasiado desigual: para apostar hace falta del 5 % al 95 %. Juega sin apostar o elige otro mago.
bet-wins-nothing = Con un { $chance }, esa apuesta no ganaría nada. Apuesta más.
bet-duelists = Los duelistas no pueden apostar en su duelo. Las apuestas son para el público.

## A duel, and after it

duel-round = **Ronda { $number }**
duel-round-turning = **Ronda { $number }** · el momento clave
duel-chances = 📊 { $first } { $percent } % · { $second } { $rest } %
duel-rounds-later =
    { $rounds ->
        [one] ⏩ { $rounds } ronda después…
       *[other] ⏩ { $rounds } rondas después…
    }
duel-under-way = Vuelan los hechizos…
duel-again = Otro duelo
duel-next-odds = Próximo rival
duel-keep = Quedarme con { $name }
rematch = Revancha
rematch-too-old = Ese duelo fue hace demasiado.
rematch-not-yours = La revancha es para quienes se batieron.
rematch-opponent-left = Tu rival ha dejado el juego.
rematch-offered = Ya se ofreció la revancha de este duelo.
rematch-advice = Puedes retar a cualquiera con `/duel opponent:`.
duel-alt = Un gráfico de la probabilidad de ganar en cada ronda. { $winner } vence a { $loser } en la ronda { $round }.
duel-legend = Probabilidad por ronda
duel-legend-potion = poción
duel-legend-turning-point = momento clave
role-challenger = Aspirante
role-opponent = Rival
role-active-wizard = Mago activo

## Elsewhere in the hall

duel-board = Duelos
duel-board-title = 🪄 Más duelos ganados
duel-board-way-in = Gana un duelo con un 75 % de probabilidad o menos. Cuentan cinco al día, cada uno contra alguien distinto.
duel-step-first = 🪄 Elige casa y disputa tu primer duelo.
duel-step = 🪄 Bátete en el club o reta a alguien con `/duel opponent:`.
duel-summary = 🪄 Duelos: { $wins } a favor, { $losses } en contra · { wizard-count }
duel-summary-led = { duel-summary }, con { $name } al frente
duel-won-lost = victorias–derrotas
duel-help-title = 🪄 Duelos de magos
duel-help = Dos magos se lanzan hechizos al azar hasta que uno cae. En cada ronda, el más débil tiene un 20 % de opciones de beber una poción, y ataca primero quien quede más débil. Después se curan los dos.
duel-help-odds = **Las probabilidades son exactas.** De ellas salen las cuotas, así que el más débil arriesga poco y gana mucho. Cada reto muestra el hash de su semilla, y `/replay` demuestra que el resultado estaba fijado antes de las apuestas.

## Regulation wizards, for tournaments

regulation-title = 🪄 Tu mago de torneo
regulation-style =
    { $style ->
        [steady] constante
        [mixed] variado
        [split] partido
       *[wild] salvaje
    }
regulation-build = ⚔️ { $attack } ❤️ { $health }, { regulation-style }
regulation-points = ataque { $attack }, vida { $health }
regulation-spells = Estilo: { regulation-style } ({ $powers })
regulation-advice = Todo mago tiene su némesis, así que adivina qué traerán los demás.
regulation-choose-points = Cambiar vida por ataque
regulation-choose-style = Elegir un estilo de hechizos

title-duelist = Duelista
title-spellslinger = Varita Veloz
title-archmage = Alta Magia
title-underdog = La Sorpresa
title-giantslayer = Matagigantes
deed-duel_won = duelos ganados
deed-upset = duelos ganados con menos del 25 %
quest-duel =
    { $times ->
        [one] Disputa un duelo
       *[other] Disputa { $times } duelos
    }
quest-duel-won = Gana un duelo
feat-duel = primer duelo
feat-duel-rule = 🪄 tu primer duelo, si lo ganas: 5 ÷ tu probabilidad, hasta { $points }
