decimal = { $whole },{ $fraction }
number = { $number }
digit-separator = .
one-thousand = 1.000
date = { $day }/{ $month }/{ $year }
coins =
    { $coins ->
        [1] { $coins } moeda
       *[other] { $coins } moedas
    }
percent = { $number }%
versus = { $first } contra { $second }
versus-mark = vs
on-day = em { $day }
this-channel = este canal
another-player = outra pessoa
coins-earned = 🪙 Você ganha { coins }.
title-worn = “{ $title }”
quoted = “{ $words }”
house =
    { $house ->
        [scarlet] { -scarlet-house }
       *[green] { -green-house }
    }

## In pictures, for a name that no font can draw.

role-player = Membro
role-member = Um membro

## Buttons

button-what-next = E agora?
button-daily = Moedas do dia
button-whole-log = Histórico completo
button-accept = Aceitar
button-decline = Recusar
button-cancel = Cancelar
button-stake = Apostar { coins }
button-my-profile = Meu perfil
button-leaderboard = Ranking
button-play-solo = Jogar solo
fair-play = Jogo limpo ✓

## Refusals that any command or button can meet.

apology = Desculpe, algo deu errado aqui comigo. Seu jogo está a salvo. Tente de novo daqui a pouco.
apology-unconfirmed = Desculpe, perdi a conexão e não sei se essa jogada foi salva. Confira seu jogo antes de tentar de novo.
gate-busy = Tem muita gente jogando agora, e não consegui fazer isso. Tente de novo em alguns segundos.
gate-too-fast =
    { $limit ->
        [one] Calma aí! Você só pode fazer { $limit } ação a cada 10 segundos. Tente de novo daqui a pouco.
       *[other] Calma aí! Você só pode fazer { $limit } ações a cada 10 segundos. Tente de novo daqui a pouco.
    }
gate-double-click = Você apertou duas vezes, mas eu só contei uma.
unknown-button = Não conheço esse botão.
unknown-command = Não conheço esse comando.
button-not-yours = Esse botão é para { $owner }. Você pode começar seu próprio jogo:
managers-only = Isso só funciona em um servidor onde você tem a permissão Gerenciar servidor.

option-unknown = Essa opção não existe. Use: { $usage }
option-missing = Faltou preencher { $option }. Use: { $usage }
option-too-long = { $option } pode ter no máximo { $limit } caracteres.
option-no-choice = { $option } deve ser um destes: { $choices }.
option-no-number = { $option } deve ser um número inteiro de { $min } a { $max }.
option-no-switch = { $option } deve ser true ou false.
option-no-member = { $option } deve ser um membro.
option-no-channel = { $option } deve ser um canal de texto deste servidor.
option-no-file = { $option } deve ser um arquivo.
option-flawed = { $option } { $flaw }.
flaw-blank = precisa de pelo menos um caractere visível
flaw-too-long = tem { $length } caracteres, mas o máximo é { $limit }

## Stakes and bets

stakes-off = As apostas estão desativadas neste servidor. Você ainda pode jogar sem apostar.
stakes-over-cap = Essa aposta é de { coins }, mas o máximo neste servidor é { $cap }. Tente apostar menos.
stakes-too-poor = Você precisa de { coins } para isso, mas só tem { $purse }.
stakes-back-today = Você apagou sua conta hoje, então só pode apostar contra outros membros a partir de amanhã.
stakes-no-room = Você pode ganhar até { coins } por dia de outros membros. Contando as apostas em aberto, hoje você ainda pode ganhar { $room }, mas esta aposta pode render { $win }.
stakes-challenger-no-room = Com isso, { $name } poderia passar do limite de { coins } por dia em ganhos de outros membros. Aperte **{ $button }** e jogue sem aposta.
stakes-returned = ↩️ { $name } recebe a aposta de volta.
stakes-won = 💰 { $name } ganha { coins }.
stakes-lost = 💸 { $name } perde { coins }.
stakes-even = 💰 Cada lado aposta { coins }. Quem vencer leva tudo. Se der empate, os dois recebem as moedas de volta.
bet-back = Apostar em { $name }
bet-price = { coins } (ganha { $win })
bet-placed-title = 💰 Aposta feita
bet-already =
    { $on ->
        [tournament] Você já apostou { coins } neste torneio. Só dá para apostar uma vez.
       *[duel] Você já apostou { coins } neste duelo. Só dá para apostar uma vez.
    }
bet-full =
    { $on ->
        [tournament] Este torneio já tem { $limit } apostas (o máximo).
       *[duel] Este duelo já tem { $limit } apostas (o máximo).
    }
bet-none-fits = Não dá para apostar o suficiente nesse lado para ganhar alguma coisa. Você tem { coins }, e este servidor também tem uma aposta máxima.
ratings = 📈 Rating de habilidade: { $first } { $rating } · { $second } { $other }
not-rated = Os ratings não mudaram. Só contam 3 jogos por dia contra o mesmo membro, e 30 por dia no total.

## Files and messages

file-too-large = Esse arquivo é grande demais. O máximo é 1 MiB.
file-not-text = Isso não é um arquivo de texto simples. Salve como texto (UTF-8) e tente de novo.
file-from-elsewhere = Só consigo ler arquivos enviados pelo Discord.
file-unavailable = Não consegui baixar esse arquivo do Discord em 10 segundos. Envie de novo.
message-abridged = ⋯ O texto inteiro está no arquivo anexo. ⋯
message-refused = Deu certo e está salvo, mas o Discord não deixou mostrar a mensagem aqui. Talvez um filtro esteja bloqueando um dos nomes.
banned-player = Quem hospeda este bot baniu você do jogo. Você ainda pode usar `/privacy export` e `/privacy delete`.
banned-server = Quem hospeda este bot o desativou neste servidor. Você ainda pode jogar em outros servidores.
button-share = Compartilhar
post-moved = ↪️ Isto continua em uma mensagem mais nova.
share-by = 📣 { $name } compartilhou:
share-done = Você já compartilhou isso hoje.
share-too-many = Você pode compartilhar { $limit } coisas por dia. Vai poder de novo { $when }.
share-moved-on = Você já seguiu em frente, então não há nada para compartilhar.
menu-more = Mais…
button-how-it-works = Como funciona
computer-player = { $name } (computador)
