raids-name = Incursiones
raids-about = Dos veces por semana abro una incursión en este canal. Los miembros tienen un día para unirse, y luego asaltan juntos la fortaleza de un villano.
raid-button = Incursión
raid-next = Próxima incursión
raid-join = Unirme a la incursión
raid-my-part = Mi papel
raid-everyone = Qué hizo cada uno
raid-attack-now = Atacar ya
raid-campaign = Campaña
raid-throw = Capturar a la bestia
raid-borrow = Usar uno prestado
raid-front =
    { $front ->
        [gate] Puerta
        [beast] Bestia
       *[tower] Torre
    }
raid-move-to =
    { $front ->
        [gate] Cambiar a la Puerta
        [beast] Cambiar a la Bestia
       *[tower] Cambiar a la Torre
    }

raid-title = 🏰 Incursión: { $villain }
raid-chance = 🎯 Probabilidad de ganar: **{ $chance }**
raid-moved =
    { $front ->
        [gate] 📣 { $name } va a la Puerta.
        [beast] 📣 { $name } se enfrenta a la Bestia.
       *[tower] 📣 { $name } va a la Torre.
    }
raid-somebody = Alguien
raid-guest = { $name } (ayudante)
raid-gate-needs = { $foe } tiene { $need } de fuerza. El grupo suma { $brought }, con sus ayudantes.
raid-beast-needs = { $foe } tiene { $need } PS. El grupo le quita cerca de { $brought }.
raid-tower-needs =
    { $usual ->
        [one] Hace falta { $need } victoria contra { $foe }.
       *[other] Hacen falta { $need } victorias contra { $foe }.
    }
raid-starts = ⏳ El ataque empieza { $when }.
raid-closed = Esta incursión ya terminó.
raid-deserted = No vino nadie, así que { $villain } pasó una tarde tranquila. No se perdió nada.

raid-you-are-at =
    { $front ->
        [gate] Estás en la Puerta
        [beast] Te enfrentas a la Bestia
       *[tower] Estás en la Torre
    }
raid-fighter =
    { $is_lent ->
        [yes] { $name } (prestado)
       *[no] { $name }
    }
raid-gate-sends = Envías a { $name }, con { $strength } de fuerza.
raid-beast-sends = Envías a { $name }, que causa cerca de { $damage } de daño.
raid-tower-sends = Envías a { $name }, que tiene un { $chance } de probabilidad de ganar el duelo.
raid-had-one-today = Hoy ya luchaste en una incursión, así que esta no te dará premio. Aun así ayudas.
gate-foe = El gigante { $name }
gate-forge-one = 💡 Forja un guerrero con más de { $strength } de fuerza y podrás enviarlo.
gate-warning = ⚠️ Si envías a tu guerrero, todos verán su fuerza, y puede morir.
gate-choose = Enviar a mi guerrero y mostrar su fuerza
gate-pick = { $name }, fuerza { $strength }
beast-foe = { $name } ({ $element })
beast-advice = 💡 El tipo { $element } hace el doble de daño aquí.
beast-choose = Enviar a un{ -o } de mis { -creatures }
beast-pick = Enviar a { $name } (cerca de { $damage } de daño)
tower-foe = { $name } ({ $build })
tower-advice = 💡 Este mago tiene { $build }.
tower-pick = Enviar a { $name } ({ $chance } de probabilidad)

raid-already-open = Aquí ya hay una incursión abierta, así que no cambié su hora. Empieza { $when }.
raid-full = Esta incursión ya tiene { $limit } asaltantes (el máximo).
raid-not-yours-to-start = Solo quien abrió esta incursión o un administrador puede adelantarla. Empieza automáticamente { $when }.
raid-fighter-gone = Ya no puedes enviar a ese luchador. Elige otro.
raid-long-over = Esa incursión ya terminó. Si participaste, aún puedes verla con `/replay`.
raid-not-in = No estuviste en esta incursión, pero esto es lo que pasó.
raid-throw-for-raiders = Solo quienes participaron en esta incursión tienen un lanzamiento.
raid-no-throw-left = Aquí no te queda ningún lanzamiento. Solo tienes uno, y solo en tu primera incursión del día.

raid-begins = 📯 ¡Suena el cuerno! { $raiders ->
        [one] Un asaltante se lanza
       *[other] { $raiders } combatientes se lanzan
    } al ataque. La probabilidad de ganar es del **{ $chance }**.
raid-says = 💬 { $villain }: «{ $words }»
raid-verdict =
    { $is_won ->
        [yes] ¡Victoria contra { $villain }!
       *[no] { $villain } conserva la fortaleza
    }
raid-victory = ★ Victoria
raid-defeat = Derrota
raid-outcome = 🎯 La probabilidad era del { $chance }.
raid-chapter = **{ $name }:** { $told }
raid-a-raider = alguien del grupo
raid-story-empty =
    { $front ->
        [gate] Nadie llamó a la puerta, así que { $foe } durmió la siesta.
        [beast] Nadie vino a jugar con { $foe }.
       *[tower] Nadie subió las escaleras, así que { $foe } terminó un crucigrama.
    }
raid-gate-taken =
    { $fallen ->
        [0] { $foe } tenía { $need } de fuerza, y { $hero } lo tumbó del primer golpe.
        [one] { $foe } tenía { $need } de fuerza. Un guerrero cayó para debilitarlo, y luego { $hero } se abrió paso.
       *[other] { $foe } tenía { $need } de fuerza. { $fallen } guerreros cayeron para debilitarlo, y luego { $hero } se abrió paso.
    }
raid-gate-held =
    { $fallen ->
        [one] { $foe } tenía { $need } de fuerza. Cayó un guerrero, y el gigante siguió en pie con { $left } de fuerza.
       *[other] { $foe } tenía { $need } de fuerza. Cayeron { $fallen } guerreros, y el gigante siguió en pie con { $left } de fuerza.
    }
raid-beast-taken = { $foe } llegó rugiendo con { $need } PS, y se desplomó cuando { $hero } le dio el último golpe.
raid-beast-held = { $foe } llegó rugiendo con { $need } PS, y resistió con { $left }.
raid-tower-taken =
    { $need ->
        [one] { $foe } no podía perder ni un solo duelo, y entonces { $hero } subió las escaleras.
       *[other] Hicieron falta { $need } victorias para derrotar a { $foe }, y { $hero } consiguió la última.
    }
raid-tower-held = { $foe } sigue ahí arriba. Los magos del grupo ganaron { $wins } de { $duels }, pero tenían que ganar { $need }.
raid-turning-won =
    { $front ->
        [gate] ⭐ El momento clave llegó en la Puerta, donde { $hero } se lució. La probabilidad allí era del { $chance }.
        [beast] ⭐ El momento clave llegó contra la Bestia, donde { $hero } se lució. La probabilidad allí era del { $chance }.
       *[tower] ⭐ El momento clave llegó en la Torre, donde { $hero } se lució. La probabilidad allí era del { $chance }.
    }
raid-turning-lost =
    { $front ->
        [gate] ⭐ El momento clave llegó en la Puerta, donde no bastó un { $chance } de probabilidad.
        [beast] ⭐ El momento clave llegó contra la Bestia, donde no bastó un { $chance } de probabilidad.
       *[tower] ⭐ El momento clave llegó en la Torre, donde no bastó un { $chance } de probabilidad.
    }
raid-everyone-gets = 🪙 Cada asaltante gana { $coins } monedas.
raid-everyone-throws = { ball-emoji } ¡Cada asaltante puede intentar capturar a { $beast }!
raid-next-villain = 🗺️ La próxima incursión será contra { $villain }.
raid-campaign-won = 🏆 **¡El grupo venció a los { $villains } villanos!** Y ellos ya están tramando una campaña más difícil.
raid-returns = 🩹 La fortaleza quedó dañada, así que { $villain } será más débil la próxima vez.
raid-gate-part =
    { $strength ->
        [0] { $name }: encontró la puerta ya abierta
       *[other] { $name }: luchó con { $strength } de fuerza
    }
raid-beast-part = { $name }: causó { $damage } de daño
raid-tower-part =
    { $wins ->
        [0] { $name }: perdió el duelo
       *[other] { $name }: ganó el duelo
    }
raid-star-means = La estrella marca el golpe que conquistó un frente.
gate-already-open = El gigante ya había caído, así que { $name } entró paseando y sin un rasguño.
gate-broken = ¡La puerta está abierta! { $name } se queda con { $left } de fuerza.
gate-came-home =
    { $strength ->
        [0] 🪦 { $name } cayó en la Puerta.
       *[other] ⚔️ { $name } volvió de la Puerta con { $strength } de fuerza.
    }
gate-worn = Eso debilita al gigante: { $giant } pasa de { $before } a { $after } de fuerza.
beast-strike = { $name } golpea a { $beast } y le causa { $damage } de daño.

raid-paid = 🏰 ¡Tu grupo venció a { $villain } en la incursión! Ganaste { $coins } monedas.
raid-replaced = 🏰 { $name } ya no puede ir a la incursión, así que irá un guerrero prestado.
raid-lost = 🏰 { $villain } resistió tu incursión. Puedes ver tu combate con `/replay`.
raid-paid-nothing = 🏰 Tu incursión contra { $villain } terminó. Ese día ya habías jugado otra, así que no tuviste premio.
raid-waiting = 🏰 La incursión contra { $villain } empieza { $when }.
raid-throw-waiting = { ball-emoji } Tu grupo derribó a una bestia en una incursión, y aún tienes tu lanzamiento para capturarla.
morning-raid =
    { $is_won ->
        [yes] 🏰 Incursión de ayer contra { $villain }: victoria
       *[no] 🏰 Incursión de ayer contra { $villain }: derrota
    }
raid-campaign-title = 🗺️ Campaña { $number }
raid-record = Incursiones ganadas: **{ $wins }** · perdidas: **{ $losses }** · ganadas en los tres frentes: **{ $all_three }**
raid-fastest = 🏆 La campaña más rápida se completó en { $raids } incursiones.
raid-campaign-rules = Cada victoria lleva al siguiente villano. Tras una derrota, el mismo villano vuelve más débil. Cuando caen los { $villains }, empieza una campaña más difícil. Solo cuenta una incursión al día.
raid-help-title = 🏰 Incursiones
raid-help = En una incursión, todos están en el mismo bando. La fortaleza del villano tiene tres frentes: los guerreros atacan la **Puerta**, { -los } { -creatures } luchan contra la **Bestia** y los magos suben a la **Torre**. Elige un frente con un solo botón y cambia de idea todas las veces que quieras antes del ataque.
raid-help-chance = Lo que hace falta para conquistar cada frente es secreto, pero está entre los dos números que ves. Por eso la probabilidad es exacta, y nunca baja si se une alguien más. Un luchador tuyo bien elegido vale más o menos por dos prestados. Pueden unirse hasta { $limit } miembros.
raid-help-prizes = Una victoria da { $coins } monedas a cada asaltante, o { $most } si caen los tres frentes. Si cae la bestia, cada asaltante puede intentar capturarla. Solo te premia una incursión al día.
title-raider = Asaltante
title-siegebreaker = Rompemurallas
title-liberator = Voz de la Libertad
stat-raid_won = incursiones ganadas
stat-raid_all_three = incursiones ganadas en los tres frentes
stat-campaign_won = victorias contra el último villano de una campaña

villain-intro =
    { $number ->
        [0] **Grumbold** ha puesto un peaje en cada camino, y dos en el puente.
        [1] **Vespera**, reina de las polillas, ha robado todas las lámparas del reino.
        [2] **Brannock**, el herrero, ha fundido todas las cucharas del pueblo.
        [3] **Zizzle** ha robado todos los pasteles de cumpleaños para dárselos a su mascota.
        [4] **Ossara**, la bibliotecaria, ha encerrado a todos los que no devolvieron un libro a tiempo.
        [5] **Tock**, el relojero, ha hecho que sea lunes para siempre.
        [6] El chef **Marrow** ha prohibido toda la comida menos su sopa de nabo.
        [7] **Pomposa**, la diva, lleva nueve días cantando la misma nota.
        [8] **Fenwick**, el abogado, demandó al sol y ganó.
        [9] **Glacia** ha congelado la piscina en pleno verano.
        [10] **Mirage** le ha escondido el calcetín izquierdo a todo el mundo.
       *[11] **Malgrath** contrató a los otros once y se ha leído todos sus informes.
    }
villain-taunts =
    { $number ->
        [0] Atacar cuesta tres monedas por cabeza. ¡Y no tengo cambio!
        [1] Oh, habéis traído antorchas. Qué detalle. Cómo… brillan.
        [2] Cuarenta mil cucharas tiene esa puerta. Venga, llamad si os atrevéis.
        [3] ¡No hace nada! Cuchicuchi solo quiere jugar. Con vuestros huesos.
        [4] ¡Shhh! Esto es una fortaleza.
        [5] Llegáis cuatro minutos tarde. Teníais cita para perder a las siete.
        [6] ¡Ah, ingredientes a domicilio!
        [7] ¡Público! Cerrad las puertas, que empiezo desde el principio.
        [8] Al atacar esta muralla, aceptáis los términos y condiciones.
        [9] Pasad, pasad. Os daría una cálida bienvenida, pero no.
        [10] Estoy aquí. No, aquí. ¿Seguro que este es mi castillo?
       *[11] Once inútiles mandé. Aquí todo lo tengo que hacer yo.
    }
villain-beaten =
    { $number ->
        [0] ¡Está bien, adiós a mi fortaleza! Pero la salida se paga aparte.
        [1] ¿Eso es el sol? Es la lámpara más grande que he… ¡espérame!
        [2] Tenedores. Tenía que haber usado tenedores.
        [3] ¡Abusones! Vámonos, Cuchicuchi. El lunes empezamos la dieta.
        [4] Esta victoria hay que devolverla en catorce días.
        [5] ¿Martes? No. ¡No! ¡No estoy preparado para el martes!
        [6] Le faltaba sal. Eso es todo. ¡Solo le faltaba sal!
        [7] ¡Me muero! ¡Me mueeero! Un momento, que me quedan seis estrofas.
        [8] ¡Protesto! ¿Protesto? ¿Hola?
        [9] No estoy llorando. Me estoy descongelando.
        [10] ¡Ja! Eso solo era mi ilusión. Ay. No, era yo.
       *[11] ¿Trabajo en equipo? Eso no salía en los informes.
    }
villain-gloats =
    { $number ->
        [0] ¿Ya huis? Ese camino también es de peaje.
        [1] A dormir, criaturas. Las antorchas me las quedo yo.
        [2] ¡Ni un rasguño! Suerte comiendo la sopa con las manos.
        [3] ¿Quién es el monstruito de mamá? ¡Tú! ¡Sí, tú!
        [4] Se ruega huir en silencio y por orden alfabético.
        [5] Justo a la hora prevista. Nos vemos el lunes. Siempre es lunes.
        [6] A estos héroes les falta un hervor. ¡Que vuelvan a la cocina!
        [7] ¿Os vais sin pedir otra? Qué grosería. ¡Qué groseríííía!
        [8] Ya os llegará la factura por rayarme la muralla.
        [9] Uy, ¿os habéis quedado helados?
        [10] Qué batalla tan heroica contra ese arbusto.
       *[11] ¿Eso es todo? Si ni me había levantado de la silla.
    }
raid-last-call = 📯 ¡Última llamada! El ataque empieza { $when }. Asaltantes hasta ahora: { $raiders }
morning-next-raid = 🏰 Incursión contra { $villain }: { $when }
raid-needs-raiders =
    { $count ->
        [one] 👥 Basta con una persona y dos ayudantes.
       *[other] 👥 Hacen falta unos **{ $count }** asaltantes.
    }
raid-raiders = 👥 Asaltantes: **{ $count }** de { $expected }
raid-bring-friends = 👥 Hacen falta más asaltantes. ¡Trae a tus amigos!
raid-starts-if =
    { $count ->
        [one] ⏳ El ataque empieza { $when } si alguien se ha unido.
       *[other] ⏳ El ataque empieza { $when } si se han unido { $count }.
    }
raid-needs-more =
    { $count ->
        [one] Falta un asaltante más para atacar antes.
       *[other] Faltan { $count } asaltantes más para atacar antes.
    }
raid-had-todays = La incursión de hoy ya terminó, así que esta es la de mañana. Como pronto, puede empezar { $when }.
raid-may-attack = Ya hay suficientes asaltantes, así que puedes empezar antes.
raid-rule-plain = Hay que conquistar dos frentes cualesquiera.
raid-rule-any-one = Basta con conquistar un frente.
raid-rule-all-three = Hay que conquistar los tres frentes.
raid-rule-needs =
    { $front ->
        [beast] Hay que vencer a la **Bestia** y conquistar otro frente.
       *[tower] Hay que conquistar la **Torre** y otro frente.
    }
raid-rule-double =
    { $front ->
        [gate] Hay que conquistar la **Puerta** o los otros dos frentes.
        [beast] Hay que vencer a la **Bestia** o conquistar los otros dos frentes.
       *[tower] Hay que conquistar la **Torre** o los otros dos frentes.
    }
raid-rule-closed =
    { $front ->
        [gate] La **Puerta** está sellada. Hay que conquistar los otros dos frentes.
       *[tower] La **Torre** está sellada. Hay que conquistar los otros dos frentes.
    }
raid-rule-narrow =
    { $count ->
        [one] Hay que conquistar dos frentes. Por la **Puerta** solo cabe el guerrero más fuerte.
       *[other] Hay que conquistar dos frentes. Por la **Puerta** solo caben los { $count } guerreros más fuertes.
    }
raid-rule-huddle = Hay que conquistar dos frentes. Con { $count } guerreros juntos en la **Puerta**, su gigante pierde media fuerza.
raid-rule-repeats = Hay que conquistar dos frentes. { -Un } segund{ -o } { -creature } del mismo tipo hace la mitad de daño.
raid-scouted =
    { $strength ->
        [weak] 🔭 ¡Volvió el explorador! **{ $front }**: más débil de lo que temíamos.
        [strong] 🔭 ¡Volvió el explorador! **{ $front }**: más fuerte de lo que esperábamos.
       *[usual] 🔭 ¡Volvió el explorador! **{ $front }**: tan fuerte como pensábamos.
    }
raid-front-taken = ✅ { $name }: remata { $hero }
raid-shut-out = { $name }: no cupo por la Puerta y quedó a salvo
raid-help-timing = Cada villano tiene una regla que cambia el mejor plan. A mitad de la espera, un explorador revela la fuerza real de un frente, y aún puedes moverte. No hace falta estar en línea para el ataque. Solo se adelanta si ya se unió la mayoría de los asaltantes esperados.
raid-need =
    { $is_known ->
        [yes] { $usual }
       *[no] quizá { $usual }
    }
raid-needs-help = necesita ayuda
raid-too-risky = Es muy arriesgado atacar antes. Espera a tener un 50 % de probabilidad o a que lleguen los { $count } asaltantes.
