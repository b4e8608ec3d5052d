morning-greeting =
    { $number ->
        [0] Puertas abiertas y varitas recién salidas del horno.
        [1] ¿Quién sigue usando la espada para revolver la sopa?
        [2] Los arbustos se están riendo. Será el viento. Esperemos.
        [3] Ya barrimos la arena. Sigue llena de arena.
        [4] La copa está reluciente. Por favor, que nadie vuelva a beber de ella.
        [5] Los duelos, en voz baja, que las armaduras siguen durmiendo.
        [6] Los villanos preparan sus planes con mucho cariño. Ve a arruinárselos.
        [7] El acertijo de hoy se cree más listo que tú. Qué descaro.
        [8] Pronóstico para hoy: nublado, con bolas de fuego dispersas.
        [9] Se ruega a los magos sacar el conejo del sombrero antes del duelo.
        [10] Nuestros guerreros no le temen a nada. Bueno, a la araña del baño.
        [11] Se busca escudo invisible. Visto por última vez: nunca.
        [12] ¿Quieres practicar tus capturas? Tu desayuno se está escapando.
        [13] Aviso a los villanos: nada de risas malvadas antes de las diez.
       *[14] Si todavía eres una rana, pasa de un salto por recepción.
    }
visitor-entrance =
    { $number ->
        [0] { $name } entra como Pedro por su casa.
        [1] Algo se esconde detrás del último mensaje. ¡Es { $name }!
        [2] { $name } lleva un rato leyendo el chat y tiene un par de cosas que decir.
        [3] { $name } olió el almuerzo de alguien y, casualmente, pasaba por aquí.
        [4] { $name } jura que esto es un atajo. Lleva tres días jurándolo.
        [5] { $name } duerme la siesta justo en medio del canal.
        [6] Toc, toc. ¿Quién es? Da igual: { $name } ya está dentro.
        [7] { $name } oyó que aquí juegan los mejores, y todavía los está buscando.
        [8] { $name } solo viene cinco minutitos. Trae tres maletas.
        [9] ¿Alguien pidió pizza? { $name } trae la caja vacía y prefiere no hablar del tema.
        [10] { $name } ensayó su gran entrada toda la semana, y tú mirando para otro lado.
        [11] { $name } no piensa irse a la cama sin su cuento.
        [12] { $name } acaba de despertarse y pregunta si todavía hay desayuno.
        [13] { $name } lleva un bigote falso. Tú disimula, que está muy feliz con su disfraz.
        [14] { $name } solo viene por la contraseña del wifi.
        [15] ¡Llegó un paquete! Dentro viene { $name }, que ya reventó todas las burbujas del plástico.
        [16] { $name } no se mueve ni un milímetro, a ver si pasa por emoji.
        [17] { $name } creía que aquí había fiesta. ¡Rápido, que alguien baile!
        [18] { $name } viene a inspeccionar el canal. ¡Todo el mundo a fingir que trabaja!
        [19] { $name } logra entrar tras una hora empujando la puerta. Se abría hacia el otro lado.
        [20] El mago esperaba un conejo, pero del sombrero salió { $name }.
        [21] { $name } sí está en la lista de invitados. Al final. Con lápiz de color y con su propia letra.
        [22] { $name } juega a esconderse y va perdiendo por goleada.
        [23] { $name } está escribiendo… y escribiendo… y escribiendo… «Hola».
        [24] { $name } debería estar en clase de matemáticas. Tú no sabes nada.
        [25] Movimos el sofá y aparecieron dos calcetines, un botón y, de regalo, { $name }.
        [26] { $name } surge de una misteriosa nube de humo, tosiendo sin parar.
        [27] { $name } superó la prueba de «No soy un robot». Al noveno intento.
        [28] { $name } trae su propia banda sonora. Por desgracia, es con la flauta del colegio.
        [29] { $name } viene a esconderse del grupo de la familia.
        [30] ¡Abran paso! { $name } viene en un carrito de supermercado, y sin frenos.
        [31] { $name } reparte autógrafos, quieras o no.
        [32] { $name } oyó abrirse un paquete de galletas a tres servidores de distancia.
        [33] { $name } viene del futuro y se muere por hacerte un spoiler.
        [34] { $name } siguió un mapa del tesoro hasta aquí. Parece que el tesoro eres tú.
        [35] { $name } tiene un 1 % de batería y mira tu cargador con mucho amor.
        [36] { $name } reservó aquí sus vacaciones. En el folleto había playa.
        [37] { $name } quiere moderar el canal y ya se compró un silbato.
        [38] Última hora: { $name } está aquí. Y ahora, los deportes.
        [39] { $name } quiere dejar claro que el jarrón ya estaba roto.
        [40] { $name } se despidió entre lágrimas y ya está de vuelta. Olvidó el paraguas.
        [41] { $name } vino desde muy lejos a contar un chiste y no se acuerda del final.
        [42] { $name } busca archienemigo. ¿Estás libre los martes?
        [43] { $name } aceptó todas las cookies y viene a buscarlas con un vaso de leche.
       *[44] ¡No muevas el chat tan rápido, que { $name } se marea!
    }
