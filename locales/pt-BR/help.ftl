help-title = 🏰 Boas-vindas ao Duelhall
help-welcome = Divirta-se com três jogos, ganhe moedas e ajude sua casa a levar a Taça das Casas da semana.
help-read-about = Ler sobre…
help-commands = 📋 Todos os comandos
