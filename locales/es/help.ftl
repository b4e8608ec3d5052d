help-title = 🏰 Te damos la bienvenida a Duelhall
help-welcome = Tres juegos, una sola bolsa y una Copa de las Casas cada semana.
help-read-about = Leer sobre…
help-commands = 📋 Todos los comandos
