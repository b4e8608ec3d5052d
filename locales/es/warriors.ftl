## The rulebook's lines

battle-opening = { $first } lucha contra { $second }
battle-both-dead = ¡Oh, NO! ¡Están muertos los dos! ¡Puaj!
battle-one-dead = Está muerto, { $name }
battle-annihilation = Aniquilación mutua: { $first } y { $second } se dan muerte
battle-defeat = { $winner } derrota a { $loser }
warrior-head-count = Guerreros: { $count }
warrior-status = Guerrero: { $name }, arma: { $weapon }, fuerza: { $strength }
warrior-status-unarmed = Guerrero: { $name }, fuerza: { $strength }

## A player's warriors

steel-left = ⚒️ Tienes { $steel } de acero para forjar armas. Recuperas { $daily } cada día.
steel-lacking = Necesitas { $cost } de acero para eso, pero solo tienes { $steel }. Recibes { $daily } más mañana.
warrior-armed = { $name } con { $weapon }
warrior-mine = Mis guerreros
warrior-list-title = ⚔️ Tus guerreros
warrior-forged-title = ⚒️ Recién salido de la forja
warrior-steps-forward = { $warrior } da un paso al frente.
warrior-secret = El número es la fuerza del guerrero. Solo tú puedes verla.
warrior-bury = Enterrar a los muertos
warrior-buried = 🪦 Descanso eterno para: { $names }.
warrior-none-dead = Ninguno de tus guerreros está muerto. Para eliminar a uno vivo, elígelo con `/warrior bury warrior:`.
warrior-unknown = No tienes ningún guerrero llamado «{ $name }».
warrior-name-taken = Ya tienes un guerrero llamado { $name }. Elige otro nombre o entierra primero a ese guerrero.
warrior-roster-full = Ya tienes { $limit } guerreros (el máximo). Libera espacio con `/warrior bury`.
warrior-is-dead = { $name } murió. Los guerreros muertos solo pueden luchar contra otros guerreros tuyos.

## Battles

arena-button = Arena
arena-title = ⚔️ La arena
arena = Forja un guerrero con la fuerza justa. Gana el más fuerte, y cuanto más ajustada sea tu victoria, más monedas te lanza el público.
arena-look =
    { $look ->
        [nervous] 😰 Se le notan los nervios. Eso suele indicar que su fuerza es más bien baja.
        [calm] 😐 Parece en calma. Eso suele indicar que su fuerza es intermedia.
       *[fierce] 😤 Parece feroz. Eso suele indicar que su fuerza es más bien alta.
    }
arena-hint = 🛡️ Próximo rival: { $warrior }. Su fuerza está entre { $least } y { $most }.
arena-forge =
    { $look ->
        [nervous] Forjar { $strength } (arriesgado)
        [calm] Forjar { $strength } (prudente)
       *[fierce] Forjar { $strength } (ganas seguro)
    }
arena-forge-menu = Forjar con otra fuerza
arena-forge-exactly = Fuerza { $strength }
arena-send-menu = Enviar a uno de tus guerreros
arena-fight-him = Luchar
arena-send = Enviar a { $name } (fuerza { $strength })
arena-steel = ⚒️ Tu acero: { $steel }
arena-no-steel = ⚒️ Tu acero ({ $steel }) no basta para una victoria segura. Mañana recibes { $daily } más.
arena-footer = El premio son tantas monedas como fuerza tenga tu rival. Si ganas por { $closest } o menos, te llevas el doble, y si ganas por más de { $close }, la mitad.
arena-strengths = 💪 Fuerza: { $first } { $mine }, { $second } { $theirs }
arena-moved-on = Ya luchaste contra ese rival. Aquí tienes al siguiente.
arena-warrior-fell = Ese guerrero murió. Elige otro en la arena.
arena-prize = 🪙 Ganas por { $margin }. ¡El público te lanza { coins }!
arena-prize-doubled = 🎉 ¡Ganas por solo { $margin }! ¡El público enloquece y te lanza { coins }!
arena-prize-halved = 🥱 Ganas por { $margin }. El público bosteza y te lanza { coins }.
arena-melted-down = ♻️ Recuperas el acero que sobró: { $steel }.
battle-button = Batalla
battle-challenge-title = ⚔️ ¡Un reto!
battle-challenge = { $challenger } envía a { $warrior } contra { $opponent }. Morirá al menos un guerrero.
battle-open-challenge = { $challenger } envía a { $warrior } contra quien acepte primero. Morirá al menos un guerrero.
battle-take = Luchar
battle-accepting-sends = Si aceptas, enviarás a { $warrior }.
battle-accepting-forges = Si aceptas, gastarás acero para forjar un guerrero nuevo.
battle-accept-with = Enviar a otro guerrero
battle-fight-with = Luchar con { $name }
battle-needs-a-warrior-title = ⚒️ Necesitas un guerrero
battle-needs-a-warrior = No tienes guerreros vivos. Forja ahora uno al azar o crea el tuyo con `/warrior create`.
battle-forge-and-challenge = Forjar y retar
battle-already-forged = Ese botón ya no sirve porque tus guerreros cambiaron. Vuelve a retar con `/battle opponent:`.
battle-challenger-fell = { $name } murió después de enviarse este reto, así que no hay contra quién luchar. Pulsa **{ $button }** para cerrar el reto.
battle-mine-fell = Ese guerrero murió. Elige otro en el menú o pulsa **{ $button }**.
battle-opponent-and-against = Usa `opponent` para luchar contra un miembro, o `against` para luchar contra un guerrero tuyo. No puedes usar las dos opciones.
battle-needs-two = Para eso necesitas dos guerreros distintos. Elige el otro con `warrior` o forja uno con `/warrior create`.

## Wars

war-button = Guerra
war-title = 🚩 ¡A la guerra!
war-rules = Reparte en secreto { $steel } de acero en 3 frentes. Más acero gana un frente, y más frentes ganan la guerra.
war-planning = { $name } prepara una guerra contra { $opponent }.
war-planning-open = { $name } prepara una guerra que puede aceptar cualquiera.
war-captain-remembers = 👁️ Tu rival recuerda cómo repartiste el acero la última vez y puede aprovecharlo.
war-captain =
    { $captain ->
        [even] Tu rival: { $name }. Dicen que corta el pan en tres trozos iguales.
        [flanks] Tu rival: { $name }. Dicen que nunca ha entrado por la puerta principal.
        [ram] Tu rival: { $name }. Dicen que nunca ha dado un rodeo.
       *[lefty] Tu rival: { $name }. Dicen que su bota derecha está como nueva.
    }
war-prize = 🪙 Esta guerra cuesta { $steel } de acero. Si ganas, te llevas { coins }.
war-prize-free = 🪙 Tu primera guerra de cada día es gratis. Si ganas, te llevas { coins }.
war-split = Repartir el acero
war-split-title = ⚒️ Reparte tus { $steel } de acero
war-split-footer = Solo tú puedes ver esto. Elige cuánto va a la izquierda y al centro, y el resto irá a la derecha.
war-split-left = Acero en el frente izquierdo
war-split-middle = Acero en el frente central
war-lane =
    { $lane ->
        [left] Izquierda
        [middle] Centro
       *[right] Derecha
    }
war-lane-bar = **{ war-lane }** { $steel }
war-lane-item = { war-lane } { $steel }
war-lane-result = **{ war-lane }** · { $first } contra { $second } de acero
war-lane-won = { $name } gana este frente.
war-lane-tied = Empate. Nadie gana este frente.
war-seal = Confirmar plan
war-shuffle = Al azar
war-sealed = 🔒 Tu plan está confirmado: { $left } a la izquierda, { $middle } en el centro y { $right } a la derecha.
war-steel-left = Tienes { $steel } de acero.
war-already-sealed = Ya confirmaste tu plan para esa guerra.
war-no-stake-on-captains = No puedes apostar contra un capitán, pero sí ganar un premio. Para apostar monedas, reta a un miembro con `/war opponent:`.
war-declared-title = 🚩 ¡Se declara la guerra!
war-declared = { $challenger } ya tiene listo un plan secreto contra { $opponent }.
war-declared-open = { $challenger } ya tiene listo un plan secreto. ¡Lucha quien acepte primero!
war-won =
    { $won ->
        [one] 🏅 ¡{ $name } gana la guerra por { $won } frente a { $lost }!
       *[other] 🏅 ¡{ $name } gana la guerra por { $won } frentes a { $lost }!
    }
war-drawn = 🤝 La guerra acaba en empate.
war-ransom = 🪙 Tu rival se rinde y te paga { coins }.
war-draw = Empate
role-attacker = Ataque
role-defender = Defensa
role-veteran = Veterano

## Scripts

script-title = 📜 Un script de guerreros
script-printed-nothing = El script no imprimió nada. Solo imprimen las líneas `Battle` y `Status`.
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
script-bad-number = la fuerza «{ $word }» no es un número entero de 0 en adelante
script-huge-number = la fuerza «{ $word }» es demasiado grande; el límite son 38 cifras
script-duplicate = ya hay un guerrero llamado «{ $word }»
script-unknown = no hay ningún guerrero llamado «{ $word }»
script-ambiguous = «{ $word }» podría ser varios guerreros que solo se distinguen por las mayúsculas
script-output-full = la salida llegó a su límite de 8 MiB, así que el script se detiene aquí

## Elsewhere in the hall

war-board = Guerras
war-board-title = 🚩 Mejor rango en guerras
war-board-way-in = Lucha en una guerra contra un miembro para entrar en la clasificación.
war-rated = rango { $rating }
war-unrated = sin rango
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
warriors-help = En una batalla no hay suerte. Gana el guerrero con el arma más fuerte, pero pierde tanta fuerza como tenía el otro. El perdedor muere. Solo tú conoces la fuerza de tus guerreros.
warriors-help-steel = **El acero** sirve para forjar armas: 1 de acero da 1 de fuerza. Recibes { $daily } de acero al día y puedes guardar hasta { $most }. En la arena, cuanto más ajustada sea tu victoria, más monedas ganas. Para forjar un guerrero que se quede contigo, usa `/warrior create`.
warriors-help-war = **Guerra:** Cada bando reparte en secreto { $steel } de acero en 3 frentes. Un frente se gana con más acero, y la guerra, con más frentes. Tu primera guerra del día contra un capitán de la CPU es gratis, y las demás cuestan acero. Las guerras contra miembros siempre son gratis y cuentan para tu rango.

title-gladiator = Orgullo de la Arena
title-ironclad = Piel de Hierro
title-captain = Voz de Mando
title-warlord = Azote de Ejércitos
stat-battle_won = batallas ganadas
stat-war_won = guerras ganadas
quest-clash = Juega una batalla o guerra
quest-war = Juega una guerra
title-daredevil = Sin Miedo
stat-close_call = victorias en la arena por 1 o 2
