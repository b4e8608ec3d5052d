villain-intro =
    { $number ->
        [0] **Grumbold** puso un peaje en cada camino, y dos en el puente.
        [1] **Vespera**, reina de las polillas, se robó todas las lámparas del reino.
        [2] **Brannock**, el herrero, fundió todas las cucharas del pueblo.
        [3] **Zizzle** se robó todos los pasteles de cumpleaños para dárselos a su mascota.
        [4] **Ossara**, la bibliotecaria, encerró a todos los que no devolvieron un libro a tiempo.
        [5] **Tock**, el relojero, hizo que fuera lunes para siempre.
        [6] El chef **Marrow** prohibió toda la comida menos su sopa de nabo.
        [7] **Pomposa**, la diva, lleva nueve días cantando la misma nota.
        [8] **Fenwick**, el abogado, demandó al sol y ganó.
        [9] **Glacia** congeló la piscina en pleno verano.
        [10] **Mirage** le escondió el calcetín izquierdo a todo el mundo.
       *[11] **Malgrath** contrató a los otros once y leyó todos sus informes.
    }
villain-taunts =
    { $number ->
        [0] Atacar cuesta tres monedas por cabeza. ¡Y no tengo cambio!
        [1] Oh, trajeron antorchas. Qué detalle. Cómo… brillan.
        [2] Cuarenta mil cucharas tiene esa puerta. Vamos, toquen si se atreven.
        [3] ¡No hace nada! Cuchicuchi solo quiere jugar. Con los huesos de ustedes.
        [4] ¡Shhh! Esto es una fortaleza.
        [5] Llegan cuatro minutos tarde. Tenían cita para perder a las siete.
        [6] ¡Ah, ingredientes a domicilio!
        [7] ¡Público! Cierren las puertas, que empiezo desde el principio.
        [8] Al atacar esta muralla, ustedes aceptan los términos y condiciones.
        [9] Pasen, pasen. Les daría una cálida bienvenida, pero no.
        [10] Estoy aquí. No, aquí. ¿Seguro que este es mi castillo?
       *[11] Once inútiles mandé. Aquí todo lo tengo que hacer yo.
    }
villain-beaten =
    { $number ->
        [0] ¡Está bien, adiós a mi fortaleza! Pero la salida se paga aparte.
        [1] ¿Eso es el sol? Es la lámpara más grande que he… ¡espérame!
        [2] Tenedores. Debí usar tenedores.
        [3] ¡Abusivos! Vámonos, Cuchicuchi. El lunes empezamos la dieta.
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
        [0] ¿Ya huyen? Ese camino también tiene peaje.
        [1] A dormir, criaturas. Las antorchas me las quedo yo.
        [2] ¡Ni un rasguño! Suerte comiendo la sopa con las manos.
        [3] ¿Quién es el monstruito de mamá? ¡Tú! ¡Sí, tú!
        [4] Se ruega huir en silencio y por orden alfabético.
        [5] Justo a la hora prevista. Nos vemos el lunes. Siempre es lunes.
        [6] A estos héroes les falta cocción. ¡Que vuelvan a la cocina!
        [7] ¿Se van sin pedir otra? Qué grosería. ¡Qué groseríííía!
        [8] Ya les llegará la factura por rayarme la muralla.
        [9] Uy, ¿se quedaron helados?
        [10] Qué batalla tan heroica contra ese arbusto.
       *[11] ¿Eso es todo? Si ni me había levantado de la silla.
    }
