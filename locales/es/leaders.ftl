leader-name =
    { $leader ->
        [cinder] Ceniza
        [tallow] Don Sebo
        [marlowe] Marlowe
        [pip] Almirante Pip
        [bryony] Brionia
        [kaji] Abad Kaji
        [shizuku] Shizuku
        [matsu] Jardinero Matsu
        [caldera] Caldera
        [reef] Capitán Arrecife
        [mango] Mango
        [stoker] Fogonero
        [thaw] Deshielo
        [spruce] Viuda Abeto
        [blaze] Vinnie Llamas
        [hydrant] Jefe Manguera
        [ivy] Letrada Hiedra
        [flambe] Chef Flambé
        [fontaine] Madame Fontaine
        [fleur] Fleur
        [kindle] Tía Yesca
        [kai] Kai
        [palm] Tío Palma
        [smelt] Míster Crisol
        [drizzle] Miss Llovizna
        [hedge] Lord Seto
        [brasa] Profesora Brasa
        [marea] Decana Marea
        [oliva] Doctora Oliva
       *[moss] Fray Musgo
    }
leader-badge =
    Medalla { $leader ->
        [cinder] Horno
        [tallow] Vela
        [marlowe] Marea
        [pip] Charco
        [bryony] Zarza
        [kaji] Farol
        [shizuku] Rocío
        [matsu] Bonsái
        [caldera] Magma
        [reef] Coral
        [mango] Liana
        [stoker] Hogar
        [thaw] Escarcha
        [spruce] Resina
        [blaze] Neón
        [hydrant] Puerto
        [ivy] Azotea
        [flambe] Suflé
        [fontaine] Fuente
        [fleur] Perfume
        [kindle] Antorcha
        [kai] Rompiente
        [palm] Coco
        [smelt] Forja
        [drizzle] Paraguas
        [hedge] Boj
        [brasa] Ascua
        [marea] Corriente
        [oliva] Cosecha
       *[moss] Arboleda
    }
leader-greeting =
    { $leader ->
        [cinder] Te he mantenido el suelo calentito.
        [tallow] Sesenta años, y nadie me ha apagado.
        [marlowe] Cuidado con el escalón. Es el último seco.
        [pip] Tengo nueve años y nunca he perdido.
        [bryony] No me pises los brotes, anda.
        [kaji] Una lámpara, una noche. Veamos cuál acaba antes.
        [shizuku] El té está servido. Estará frío cuando acabemos.
        [matsu] Doscientos años, y me llega a la rodilla. Empieza.
        [caldera] ¡ADELANTE! ¡Ni caso al temblor, casi siempre lo hace!
        [reef] ¡Ah del barco! ¡Espero que traigas branquias!
        [mango] ¡Aquí arriba! ¡No, MÁS ARRIBA! ¡Agarra una liana!
        [stoker] Cierra. Frío.
        [thaw] Hielo fino. Despacio.
        [spruce] Invierno largo. Pelea corta.
        [blaze] Rapidito, que estoy en doble fila.
        [hydrant] ¡Eh! ¡Que estoy regando!
        [ivy] Cobro por turno.
        [flambe] Llegas tarde, y te falta sal.
        [fontaine] ¿Vas a luchar con esos zapatos? Qué valor.
        [fleur] Percibo notas de barro, y de esperanza.
        [kindle] Primero come y luego peleas. ¿No? Pues al revés.
        [kai] Sin prisa. La próxima ola es nuestra.
        [palm] ¿Te importa si me quedo en la hamaca?
        [smelt] Hoy hay lleno, y no han venido por ti.
        [drizzle] Hace un tiempo ideal. Lo siento muchísimo.
        [hedge] Ah, una visita. Por la puerta de atrás, por favor.
        [brasa] Fuera libros. Examen sorpresa.
        [marea] Pregunta uno: ¿sabes nadar? Razona la respuesta.
        [oliva] No te muevas. Eres mi grupo de control.
       *[moss] Sin prisa. Me senté apenas la primavera pasada.
    }
leader-concession =
    { $leader ->
        [cinder] En fin. Me he quedado sin leña.
        [tallow] ¡Ja! Pues pide un deseo.
        [marlowe] Así que la marea también baja.
        [pip] Esa no valía. Toma tu medalla.
        [bryony] Pero cuánto has crecido.
        [kaji] La lámpara se inclina ante el alba.
        [shizuku] Sigue caliente. Qué inesperado.
        [matsu] Una rama que no planeé. Me la quedo.
        [caldera] ¡CATAPUM! ¡Me encantó! ¡Otra vez!
        [reef] ¡Hundido, rayos y centellas! ¡Tres hurras!
        [mango] ¡Yuju! ¡Me has bajado del árbol!
        [stoker] Mm. Bien. Toma.
        [thaw] Roto. Bien hecho.
        [spruce] Primavera, pues.
        [blaze] ¡Ya, ya! Que tu gente llame a mi gente.
        [hydrant] Nada mal, para ser turista.
        [ivy] Estamos dispuestos a llegar a un acuerdo.
        [flambe] Magnifique. Estoy que hiervo.
        [fontaine] La derrota no me favorece. Llévatela.
        [fleur] Ah. Un final largo e intenso.
        [kindle] ¡Qué orgullo! Y ahora, a comer.
        [kai] Revolcón total. Precioso.
        [palm] Vaya. Casi me despiertas.
        [smelt] Nos diste un baile. Nada que decir.
        [drizzle] Oh, espléndido. Qué fastidio.
        [hedge] Cielo santo. En mi propio césped.
        [brasa] Un diez. Tuve que corregirlo dos veces.
        [marea] Aprobado, con matrícula.
        [oliva] ¡Fascinante! ¡Toda mi tesis está mal!
       *[moss] Mm. Quizá tenga que levantarme.
    }
leader-gloat =
    { $leader ->
        [cinder] A medio cocer. Vuelve cuando estés en tu punto.
        [tallow] Sigo ardiendo, criatura.
        [marlowe] Las toallas están en la puerta.
        [pip] Sigo con nueve. Sigo sin perder.
        [bryony] Vas a ser un abono estupendo.
        [kaji] Una polilla que admira la llama.
        [shizuku] Bebe. Está justo frío.
        [matsu] Una poda te viene bien.
        [caldera] ¿Calor? ¡Si este es el lado FRESCO!
        [reef] ¡Por la borda! ¡Ojo con los tiburones!
        [mango] ¡Árbol vaaa! ¡Que caigas en blando!
        [stoker] No. Otra vez.
        [thaw] Te lo dije. Fino.
        [spruce] Nieve en las botas. A casa.
        [blaze] Así es el espectáculo. ¡Siguiente!
        [hydrant] Circulen, no hay nada que ver.
        [ivy] Caso cerrado. La factura va por correo.
        [flambe] Crudo por dentro. Que vuelva a la cocina.
        [fontaine] Tan de la temporada pasada, cielo.
        [fleur] Qué pronto se evapora la esperanza.
        [kindle] ¿Ves? Estás en los huesos. Repite plato.
        [kai] Todo bien. El mar abre mañana.
        [palm] Cuidado. Ah, tarde.
        [smelt] A la ducha, figura.
        [drizzle] No hay que quejarse. Vuelva a la cola.
        [hedge] Mala suerte. Cuidado con los pavos reales.
        [brasa] Te veo después de clase.
        [marea] El martes hay recuperación.
        [oliva] Tal como predije. Véase la figura tres.
       *[moss] Paciencia. Y quizá una venda.
    }
