help-title = 🏰 Boas-vindas ao Duelhall
help-welcome = Três jogos, uma só bolsa e uma Taça das Casas toda semana.
help-read-about = Ler sobre…
help-commands = 📋 Todos os comandos
