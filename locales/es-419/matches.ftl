league-trainer =
    { $rung ->
        [0] { $name } tiene su { -primer } { -creature } desde ayer y presiona todos los botones.
        [1] { $name } nunca ha dado un paso atrás. Quizá no sepa que se puede.
        [2] { $name } trae { -un } { -creature } de cada tipo y cree que cambiarl{ -o }s es de pésima educación.
        [3] { $name } entra en pánico si está en desventaja y cambia a su mejor tipo.
        [4] { $name } tiende trampas a quien solo sabe atacar.
        [5] { $name } sabe que cambiarás de { -creature } si estás en desventaja, y te estará esperando.
        [6] { $name } lanza una moneda a escondidas para que no adivines su próxima jugada.
       *[7] { $name } ve tres turnos por delante, no tiene manías y encontrará las tuyas.
    }
