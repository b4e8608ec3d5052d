duel-help-rivals = {"**"}Rivales:** Cada día llega un rival nuevo y te muestra su mago. Encuentra una estrategia que le gane, con todos los intentos que quieras, y aprende su libro de hechizos.
rivals-button = Rivales
rival-step = 🎭 Te espera tu duelo contra { $name }.
rival-title = 🎭 Rival { $number } de { $all }: { $name }
rival-greeting =
    { $rival ->
        [pip] «¡También es mi primer duelo! Oye, ¿por qué lado dispara la varita?»
        [marina] «No tengo prisa. Rocas más duras que tú hoy son arena de playa».
        [twins] «Contamos como un solo mago». «Revisamos el reglamento». «Dos veces».
        [percival] «Tengo este duelo planeado en cuatro pasos. Tú pierdes en el tercero».
        [cinder] «¿No huele a quemado? Ah, no pasa nada, solo es tu manga».
        [dizzy] «¿Quieres dejar de dar vueltas? Ah, no. Soy yo».
        [brunhild] «Hay magos que estudian años. Yo me compré una varita más pesada».
        [melissa] «Mis abejas no pican. Bueno, tres de cada cuatro».
        [nemo] «Estoy detrás de ti desde el martes».
        [boris] «¿QUÉ? NO, SI ESTA ES MI VOZ DE BIBLIOTECA».
        [halley] «Solo me sale bien un hechizo cada 76 años. Adivina qué día es hoy».
       *[ambrosia] «Todos esos libros que coleccionas los escribí yo. A ver qué tal lees».
    }
rival-wins =
    { $rival ->
        [pip] «¿He ganado? ¡Ya verás cuando se lo cuente a mi madre!»
        [marina] «Vuelve cuando suba la marea».
        [twins] «Ese hechizo era mío». «¡Era mío!» «Dejémoslo en nuestro».
        [percival] «Justo a la hora prevista».
        [cinder] «Yo que tú me pondría hielo».
        [dizzy] «¿Te he dado? Yo apuntaba a tus otras tres copias».
        [brunhild] «Varita más pesada. Piénsalo».
        [melissa] «La miel baja la hinchazón. Casualmente, la vendo por frascos».
        [nemo] «No me viste venir. Ni estar. Ni irme».
        [boris] «¡BUENA PELEA! ¿POR QUÉ TE TAPAS LOS OÍDOS?»
        [halley] «Ya que ves las estrellas, pide un deseo».
       *[ambrosia] «Te saltaste un capítulo. Te toca repetir el examen».
    }
rival-loses =
    { $rival ->
        [pip] «Ah, así que dispara por ese lado. ¡Gracias!»
        [marina] «En fin. Hasta el mar se retira dos veces al día».
        [twins] «Es culpa tuya, se te ve en la cara». «¡Pero si tenemos la misma!»
        [percival] «Al parecer, había un quinto paso».
        [cinder] «Hacía años que nadie me bajaba los humos. Hasta me gustó».
        [dizzy] «¡Ah, el suelo! Llevaba un rato buscándolo».
        [brunhild] «Mmm. Tendré que probar un libro de esos. ¿Pesan mucho?»
        [melissa] «Dicen las abejas que les caes bien. Y eso que se pican por todo».
        [nemo] «¿Me viste? Es lo más bonito que han hecho por mí».
        [boris] «…ah. Bien hecho».
        [halley] «El viaje valió la pena. Nos vemos en la próxima órbita».
       *[ambrosia] «Ya no tengo nada que enseñarte. Qué rabia. Qué maravilla».
    }
rival-tomorrow = ⏳ Ya venciste al rival de hoy. Conocerás a { $name } { $when }.
rival-fight = Luchar
rival-beaten = 🏅 ¡Vences a { $name } y ganas { coins }!
rival-not-beaten = 💥 Pierdes contra { $name }, pero puedes volver a intentarlo ahora mismo.
rival-new-book = 📕 ¡Aprendiste un libro nuevo! { $book }
title-grandmaster = Varita Maestra
title-nemesis = Némesis
stat-rival_beaten = victorias contra los doce rivales
secret-build-button = Mi estrategia secreta
secret-build-title = 🤫 Estrategia secreta: { $name }
secret-build-explained = Tu mago la usa en torneos, cinturones, rivales e incursiones.
secret-build-unchosen = 🎲 Mientras no elijas una, recibes una buena estrategia sorpresa cada vez.
secret-build-surprise = Sorpréndeme
secret-build-waiting = 🤫 Otros ya vieron tu estrategia secreta. Elige otra.
secret-build-exposed = Otros vieron esta estrategia en una pelea. Puedes quedártela, pero una nueva es más difícil de vencer.
rival-side =
    { $hits ->
        [one] { $name }: { $build } · gana de un golpe
       *[other] { $name }: { $build } · gana en unos { $hits } golpes
    }
rival-chance = 🎯 Tu probabilidad con hechizos { regulation-style }: **{ $chance }**
rival-lesson = 💡 Intenta necesitar menos golpes que tu rival. Si empatan, quien tiene menos vida ataca primero y gana.
rival-hint = Probar algo mejor ({ $attack } de ataque)
rival-again = Intentar de nuevo
