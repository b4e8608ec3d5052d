## The rulebook's lines

battle-opening = { $first } lucha contra { $second }
battle-both-dead = ¡Oh, NO! ¡Están muertos los dos! ¡Puaj!
battle-one-dead = Está muerto, { $name }
battle-annihilation = Aniquilación mutua: { $first } y { $second } se dan muerte
battle-defeat = { $winner } derrota a { $loser }
warrior-head-count = Guerreros: { $count }
warrior-status = Guerrero: { $name }, arma: { $weapon }, { $strength }
warrior-status-unarmed = Guerrero: { $name }, fuerza: { $strength }

## A player's warriors

steel-left = ⚒️ Tienes { $steel } de acero y recuperas { $daily } al día.
steel-lacking = Eso cuesta { $cost } de acero, y tienes { $steel }. Recuperas { $daily } a medianoche UTC.
warrior-armed = { $name } con { $weapon }
warrior-mine = Mis guerreros
warrior-list-title = ⚔️ Tus guerreros
warrior-forged-title = ⚒️ Recién salido de la forja
warrior-steps-forward = { $warrior } da un paso al frente.
warrior-secret = Solo tú ves su fuerza.
warrior-bury = Enterrar a los muertos
warrior-buried = 🪦 Descanso eterno para: { $names }.
warrior-none-dead = Ninguno de tus guerreros está muerto. Para enterrar a uno vivo, di su nombre.
warrior-unknown = No tienes ningún guerrero llamado «{ $name }».
warrior-name-taken = Ya tienes un guerrero llamado { $name }. Elige otro nombre o entiérralo antes.
warrior-roster-full = Tienes { $limit } guerreros, que es el límite. Haz sitio con `/warrior bury`.
warrior-is-dead = { $name } ha muerto, y los muertos solo luchan contra tus propios guerreros.

## Battles

arena-button = Arena
arena-title = ⚔️ La arena
arena = Gana el arma más fuerte, que se desgasta tanto como fuerza tenía la otra. Vencer al rival da más o menos su fuerza en monedas.
arena-hint = 🛡️ En la arena espera { $warrior }. Su fuerza está entre { $least } y { $most }.
arena-forge = Forjar un guerrero y luchar
arena-fight-him = Luchar
arena-send = Enviar a { $name }
arena-send-another = Enviar a otro guerrero
arena-idle = No tienes guerreros vivos ni acero suficiente para este rival. Llega más a medianoche UTC.
arena-roster-full = Tienes { $limit } guerreros, vivos o caídos, y no hay sitio para forjar otro. `/warrior bury` hace sitio.
arena-no-steel = No tienes acero suficiente para forjar un rival a su altura. Llega más a medianoche UTC.
arena-moved-on = Ya se luchó contra ese rival, o ese guerrero ha caído.
arena-prize = 🪙 El público lanza { coins }.
battle-button = Batalla
battle-title = ⚔️ { $first } contra { $second }
battle-challenge-title = ⚔️ ¡Un reto!
battle-challenge = { $challenger } envía a { $warrior } contra { $opponent }. Morirá al menos un guerrero.
battle-open-challenge = { $challenger } envía a { $warrior } contra quien acepte primero. Morirá al menos un guerrero.
battle-take = Luchar
battle-accepting-sends = Al aceptar, lucha { $warrior }.
battle-accepting-forges = Al aceptar se forja un guerrero en el acto.
battle-accept-with = Aceptar con otro guerrero
battle-fight-with = Luchar con { $name }
battle-needs-a-warrior-title = ⚒️ Primero, un guerrero
battle-needs-a-warrior = No tienes a nadie vivo que enviar. Deja que elija el herrero o crea el tuyo con `/warrior create`.
battle-forge-and-challenge = Forjar un guerrero y retar
battle-already-forged = Ya has forjado desde entonces. Vuelve a retar con `/battle opponent:`.
battle-challenger-fell = { $name } cayó después de lanzarse el reto, así que no hay con quién luchar. Recházalo para quitarlo.
battle-mine-fell = Ese guerrero tuyo ya ha caído. Elige otro en el menú o rechaza el reto.
battle-opponent-and-against = Usa `opponent` para un miembro o `against` para un guerrero tuyo, no ambos.
battle-needs-two = Hacen falta dos guerreros tuyos distintos. Indica el otro en `warrior` o forja uno con `/warrior create`.

## Wars

war-button = Guerra
war-title = 🚩 A la guerra
war-rules = Cada bando reparte en secreto { $steel } de acero en tres frentes. Vence quien gane más frentes.
war-planning = { $name } prepara una guerra contra { $opponent }.
war-planning-open = { $name } prepara una guerra contra quien se atreva.
war-captain-remembers = 👁️ Recuerda tu último reparto y puede prepararse contra él.
war-captain =
    { $captain ->
        [even] { $name } domina el campo. Dicen que corta el pan en tres trozos iguales.
        [flanks] { $name } domina el campo. Dicen que nunca ha entrado por la puerta principal.
        [ram] { $name } domina el campo. Dicen que nunca ha dado un rodeo.
       *[lefty] { $name } domina el campo. Dicen que su bota derecha está como nueva.
    }
war-prize = 🪙 Cuesta { $steel } de acero, y la victoria da { coins }.
war-split = Repartir el acero
war-split-title = ⚒️ Reparte tus { $steel } de acero
war-split-footer = Solo tú lo ves. El frente derecho se queda con el resto.
war-split-left = Acero a la izquierda
war-split-middle = Acero en el centro
war-lane =
    { $lane ->
        [left] Izquierda
        [middle] Centro
       *[right] Derecha
    }
war-lane-bar = **{ war-lane }** { $steel }
war-lane-item = { war-lane } { $steel }
war-lane-result = **{ war-lane }** · { $first } contra { $second }
war-seal = Sellar
war-shuffle = Barajar
war-sealed = 🔒 Sellado: { $left } a la izquierda, { $middle } en el centro y { $right } a la derecha.
war-steel-left = Tienes { $steel } de acero.
war-last-fight = Mi última pelea
war-already-sealed = Esa guerra ya está sellada.
war-no-stake-on-captains = Los capitanes no apuestan: pagan un premio. Elige rival para jugarte monedas.
war-declared-title = 🚩 ¡Se declara la guerra!
war-declared = { $challenger } ha sellado un plan contra { $opponent }.
war-declared-open = { $challenger } ha sellado un plan contra quien acepte primero.
war-recruit = Tropa de { $name }
war-won =
    { $won ->
        [one] 🏅 ¡{ $name } gana la guerra por { $won } frente a { $lost }!
       *[other] 🏅 ¡{ $name } gana la guerra por { $won } frentes a { $lost }!
    }
war-drawn = 🤝 La guerra acaba en empate.
war-ransom = 🪙 El enemigo paga un rescate de { coins }.
war-alt = El acero en cada uno de los tres frentes. { $verdict }
war-victory = ★ Victoria
war-defeat = Derrota
war-draw = Empate
role-attacker = Ataque
role-defender = Defensa
role-veteran = Veterano

## Scripts

script-title = 📜 Un guion de guerreros
script-printed-nothing = No imprimió nada. Solo lo hacen las líneas `Battle` y `Status`.
script-footer = Líneas impresas: { $lines }. Omitidas: { $skipped }. El archivo las tiene todas.
script-skipped = línea { $line }: { $cause }
script-skipped-more =
    { $lines ->
        [one] y se omitió { $lines } línea más
       *[other] y se omitieron { $lines } líneas más
    }
script-unknown-command = «{ $word }» no es un comando; los comandos son Warrior, Battle y Status
script-usage = escríbelo así: { $usage } (un nombre con espacios va entre comillas)
script-open-quote = hay unas comillas sin cerrar
script-bad-number = la fuerza «{ $word }» no es un número entero desde 0
script-huge-number = la fuerza «{ $word }» es demasiado grande; el límite son 38 cifras
script-duplicate = ya hay un guerrero llamado «{ $word }»
script-unknown = no hay ningún guerrero llamado «{ $word }»
script-ambiguous = «{ $word }» podría ser varios guerreros que solo se distinguen por las mayúsculas
script-output-full = la salida ha llegado a su límite de 8 MiB, así que el guion se detiene aquí

## Elsewhere in the hall

war-board = Guerras
war-board-title = 🚩 Puntuación de guerra
war-board-way-in = Libra una guerra contra un miembro para entrar en la tabla.
war-rated = puntuación { $rating }
war-unrated = sin puntuación
warriors-step-first = ⚔️ Forja un guerrero y gana en la arena.
warriors-step = ⚔️ Gasta el acero de hoy en la arena o en una `/war`.
warriors-panel = Guerreros
warriors-battles-won =
    { $battles ->
        [one] batalla ganada
       *[other] batallas ganadas
    }
warriors-wars-won =
    { $wars ->
        [one] { $wars } guerra ganada
       *[other] { $wars } guerras ganadas
    }
warriors-summary = ⚔️ Guerreros: { $battles } { warriors-battles-won } y { warriors-wars-won }, { $rating } · { $alive } con vida
warriors-summary-led = { warriors-summary }, con { $name } al frente
warriors-help-title = ⚔️ Guerreros
warriors-help = En una batalla no hay suerte. Gana el arma más fuerte, que se desgasta tanto como fuerza tenía el perdedor, que muere. Solo tú sabes lo fuertes que son los tuyos.
warriors-help-steel = **El acero** escasea: un arma cuesta su fuerza, y recuperas { $daily } al día, hasta { $most }. Forja lo justo con `/warrior create`. La arena paga más o menos la fuerza de cada rival vencido.
warriors-help-war = **Guerra:** cada bando reparte en secreto { $steel } de acero en tres frentes, y vence quien gane más. Los capitanes tienen manías y buena memoria, y atacarlos cuesta ese acero. Las guerras entre miembros son gratis y puntúan.

title-gladiator = Orgullo de la Arena
title-ironclad = Piel de Hierro
title-captain = Voz de Mando
title-warlord = Azote de Ejércitos
deed-battle_won = batallas ganadas
deed-war_won = guerras ganadas
quest-clash = Lucha en la arena o en una guerra
feat-battle = batalla o guerra
feat-battle-rule = ⚔️ tu primera batalla o guerra ganada: { $points }
