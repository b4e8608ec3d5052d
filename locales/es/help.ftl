command-help = Mira qué hacer ahora y cómo funciona cada juego
    .topic = Qué quieres que te explique

help-title = 🏰 Te damos la bienvenida a Duelhall
help-welcome = Tres juegos, una sola bolsa y una Copa de las Casas cada semana.
help-read-about = Leer sobre…
help-commands = 📋 Todos los comandos
