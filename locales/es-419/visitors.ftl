visitor-entrance =
    { $number ->
        [0] { $name } entra como Pedro por su casa.
        [1] Algo se esconde detrás del último mensaje. ¡Es { $name }!
        [2] { $name } olió el almuerzo de alguien y, casualmente, pasaba por aquí.
        [3] { $name } lleva un rato leyendo el chat y tiene un par de cosas que decir.
        [4] { $name } se equivocó de camino, pero antes KO que preguntar.
        [5] { $name } duerme la siesta justo en medio del canal.
        [6] Toc, toc. ¿Quién es? Da igual: { $name } ya está dentro.
       *[7] { $name } oyó que aquí están los mejores entrenadores y viene a ver si es verdad.
    }
visitor-terms = Cada miembro tiene una Pokébola gratis, con un **{ $chance }** de probabilidad de capturarlo. No hay prisa: hay uno para cada persona que acierte. Se va { $when }.
visitor-throw = Lanzar una Pokébola
