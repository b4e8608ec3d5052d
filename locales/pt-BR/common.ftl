decimal = { $whole },{ $fraction }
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
        [gryffindor] Grifinória
       *[slytherin] Sonserina
    }

## In pictures, for a name that no font can draw.

role-player = Membro
role-member = Um membro

## Buttons

button-what-next = E agora?
button-daily = Moedas do dia
button-whole-log = Relato completo
button-accept = Aceitar
button-decline = Recusar
button-cancel = Cancelar
button-stake = Apostar { coins }
button-my-profile = Meu perfil
button-play-solo = Jogar solo

## Refusals that any command or button can meet.

apology = Desculpe, algo deu errado do nosso lado. Seu jogo está salvo: tente de novo daqui a pouco.
apology-unconfirmed = Desculpe, perdi a conexão com meu banco de dados e não sei se essa jogada foi salva. Confira seu jogo antes de tentar de novo.
gate-busy = O salão está lotado agora, então nada foi feito. Tente de novo em alguns segundos.
gate-too-fast =
    { $limit ->
        [one] Calma aí! O limite é de { $limit } ação a cada 10 segundos. Tente daqui a pouco.
       *[other] Calma aí! O limite é de { $limit } ações a cada 10 segundos. Tente daqui a pouco.
    }
gate-double-click = Foi um clique duplo, então conta uma vez só.
unknown-button = Não conheço esse botão.
unknown-command = Não conheço esse comando.
button-not-yours = Esse botão é para { $owner }. Você pode começar seu próprio jogo:
managers-only = Isso é para quem tem a permissão Gerenciar servidor, no próprio servidor.

option-unknown = Essa não é uma opção de { $usage }.
option-missing = Falta { $option }: { $usage }
option-too-long = { $option } pode ter no máximo { $limit } caracteres.
option-no-choice = { $option } deve ser um destes: { $choices }.
option-no-number = { $option } deve ser um número inteiro de { $min } a { $max }.
option-no-switch = { $option } deve ser true ou false.
option-no-member = { $option } deve ser um membro.
option-no-channel = { $option } deve ser um canal de texto deste servidor.
option-no-file = { $option } deve ser um arquivo.
option-flawed = { $option } { $flaw }.
flaw-blank = precisa de pelo menos um caractere visível
flaw-too-long = tem { $length } caracteres, e o limite é { $limit }

## Stakes and bets

stakes-off = As apostas estão desligadas neste servidor. Você ainda pode jogar sem apostar.
stakes-over-cap = Seria preciso apostar { coins }, e o teto aqui é { $cap }. Aposte menos.
stakes-too-poor = A aposta é de { coins }, e você tem { $purse }.
stakes-back-today = Você apagou sua conta hoje, então as apostas entre membros voltam amanhã.
stakes-no-room = Ninguém pode ganhar mais de { coins } por dia de outros membros. Aqui você ganharia { $win } e, com suas ofertas abertas, sobra espaço para { $room }.
stakes-challenger-no-room = Agora { $name } poderia ganhar mais de { coins } de outros em um dia. Recuse e joguem sem aposta.
stakes-returned = ↩️ { $name } recebe a aposta de volta.
stakes-won = 💰 { $name } ganha { coins }.
stakes-lost = 💸 { $name } perde { coins }.
stakes-even = 💰 Cada lado aposta { coins }. Quem vence leva tudo, e o empate devolve.
bet-back = Apostar em { $name }
bet-price = { coins } (ganha { $win })
bet-placed-title = 💰 Aposta feita
bet-already =
    { $on ->
        [tournament] Você já apostou { coins } neste torneio. É uma aposta por pessoa.
       *[duel] Você já apostou { coins } neste duelo. É uma aposta por pessoa.
    }
bet-full =
    { $on ->
        [tournament] Este torneio tem { $limit } apostas, que é o limite.
       *[duel] Este duelo tem { $limit } apostas, que é o limite.
    }
bet-none-fits = Com { coins } e o teto deste servidor, nenhuma aposta desse lado renderia algo.
ratings = 📈 Pontuação: { $first } { $rating } · { $second } { $other }
not-rated = A pontuação não muda: contam três por dia contra o mesmo membro, e trinta no total.

## Files and messages

file-too-large = Esse arquivo passa do limite de 1 MiB.
file-not-text = Isso não é um arquivo de texto simples. Salve como texto (UTF-8) e tente de novo.
file-from-elsewhere = Só aceito arquivos enviados ao Discord.
file-unavailable = O Discord não entregou o arquivo em 10 segundos. Envie de novo.
message-abridged = ⋯ O texto inteiro está no arquivo anexo. ⋯
message-refused = Deu certo e está salvo, mas o Discord não quis mostrar aqui. Os filtros dele podem ter barrado um nome.
