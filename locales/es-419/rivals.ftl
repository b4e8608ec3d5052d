rival-wins =
    { $rival ->
        [pip] «¿Gané? ¡Espera a que le cuente a mi mamá!»
        [marina] «Vuelve cuando suba la marea».
        [twins] «Ese hechizo era mío». «¡Era mío!» «Dejémoslo en nuestro».
        [percival] «Justo a la hora prevista».
        [cinder] «Yo que tú me pondría hielo».
        [dizzy] «¿Te di? Yo les apuntaba a tus otras tres copias».
        [brunhild] «Varita más pesada. Piénsalo».
        [melissa] «La miel baja la hinchazón. Casualmente, la vendo por frascos».
        [nemo] «No me viste venir. Ni estar. Ni irme».
        [boris] «¡BUENA PELEA! ¿POR QUÉ TE TAPAS LOS OÍDOS?»
        [halley] «Ya que ves las estrellas, pide un deseo».
       *[ambrosia] «Te saltaste un capítulo. Te toca repetir el examen».
    }
