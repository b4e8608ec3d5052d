help-title = 🏰 Te damos la bienvenida a Duelhall
help-welcome = Diviértete con tres juegos, consigue monedas y ayuda a tu casa a ganar la Copa de las Casas de cada semana.
help-read-about = Leer sobre…
help-commands = 📋 Todos los comandos
