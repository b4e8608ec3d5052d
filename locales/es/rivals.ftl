champion-button = Mi campeón
champion-mark = 🌟 Tu campeón
champion-title = 🌟 { $name }, tu campeón
champion-explained = Tu campeón lucha contra los rivales y es tu primera opción en cinturones y torneos. Cuanto más ataque tenga, menos vida tendrá. Puedes cambiarlo cuando quieras.
champion-footer = Conoces { $known } de los { $all } libros de hechizos. Vence a los rivales para aprender más. Para cambiarle el nombre a tu campeón, usa `/wizard champion name:`.
champion-use = Usar en mis duelos
duel-help-rivals = **Rivales:** Hay doce rivales, y cada uno te muestra su mago. Prepara a tu campeón para vencerlos, con una pelea al día, y aprende sus libros de hechizos.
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
       *[ambrosia] «Te saltaste un capítulo. Mañana repites el examen».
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
rival-returns = La última vez perdiste contra { $name }, y hoy te espera un plan nuevo:
rival-teaches = 📕 Si ganas, aprendes el libro de **hechizos { regulation-style }** y te llevas { coins }.
rival-pays = 🪙 Si ganas, te llevas { coins }.
rival-tomorrow = ⏳ Ya tuviste tu pelea de hoy. Puedes volver a luchar { $when }.
rival-your-champion = Tu campeón, { $name }:
rival-advice = Cuenta cuántos golpes necesita cada mago para ganar. Ataca primero el que tenga menos vida. Verás tu probabilidad de ganar después de la pelea.
rival-fight = Luchar
rival-next = Próxima pelea
rival-beaten = 🏅 ¡Vences a { $name } y ganas { coins }!
rival-not-beaten = 💥 Pierdes contra { $name }. Mañana te espera la revancha, con un plan nuevo.
rival-new-book = 📕 ¡Aprendiste un libro nuevo! { $book }
rival-your-chance = 📊 La probabilidad de ganar de tu campeón era del **{ $chance }**.
rival-best-choice = 🎯 ¡Elegiste la mejor opción posible!
rival-better-choice = 💡 La mejor opción tenía un **{ $chance }**: { $build }.
title-grandmaster = Varita Maestra
title-nemesis = Némesis
stat-rival_beaten = victorias contra los doce rivales
