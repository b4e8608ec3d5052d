morning-greeting =
    { $number ->
        [0] Puertas abiertas y varitas recién salidas del horno.
        [1] Alguien volvió a dejar la espada en la sopa.
        [2] Algo se mueve en la hierba alta. Será el viento. Esperemos.
        [3] Ya barrimos la arena. Sigue llena de arena.
        [4] Ya le sacamos brillo a la Copa de las Casas. Por favor, que nadie vuelva a beber de ella.
        [5] Ya volvieron las lechuzas, con pocas cartas y mucho chisme.
       *[6] Los capitanes pasaron la noche en vela haciendo planes. Ve a arruinárselos.
    }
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
