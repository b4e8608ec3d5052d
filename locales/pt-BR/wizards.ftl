## The rulebook's lines

wizard-description = { $name } quer entrar na casa de cor { $color } em Hogwarts! Tem { $health } de vida e { $attack } de poder de ataque.
wizard-spell = ✨ { $spell }: { $power } de poder de ataque
duel-greeting = 💬 { $name }: Ei, { $other }, vamos ser amigos!
duel-potion = 🧪 { $name } bebe uma poção revigorante e recupera { $restored } de vida! { $name } agora tem { $health } de vida.
duel-strike = { $name } lança { $spell } e causa { $damage } de dano. { $other } agora tem { $health } de vida.
duel-fall = 🏅 { $name } cai no chão. { $other } vence o duelo!

## A player's wizards

sorting-title = 🪄 Boas-vindas ao clube de duelos
sorting = Varinhas em punho! Escolha uma casa, e seu primeiro bruxo sobe para duelar.
sorting-houses =
    🦁 Os da Grifinória duram mais.
    🐍 Os da Sonserina batem mais forte.
wizard-figures = vida { $health } · ataque { $attack }
wizard-stats = { $name } · { wizard-figures }
wizard-details = vida { $health }, ataque { $attack }
wizard-count =
    { $wizards ->
        [1] { $wizards } bruxo
       *[other] { $wizards } bruxos
    }
wizard-created-title = 🪄 Um novo bruxo
wizard-created-footer = Agora este é o seu bruxo ativo.
wizard-list-title = 🪄 Seus bruxos ({ $count } de { $limit })
wizard-record =
    { $active ->
        [yes] 🏅 Vitórias: { $wins } · Derrotas: { $losses } · ativo
       *[no] 🏅 Vitórias: { $wins } · Derrotas: { $losses }
    }
wizard-choose = Escolha seu bruxo ativo
wizard-mine = Meus bruxos
wizard-none-yet = Você ainda não tem bruxo. Duele para ganhar um, ou batize o seu com `/wizard create`.
wizard-now-active = Agora { $name } duela por você.
wizard-retired = { $name } pendura a varinha.
wizard-successor = { $name } duela por você.
wizard-unknown = Você não tem bruxo chamado “{ $name }”. Os seus são: { $names }.
wizard-gone = Esse bruxo se aposentou.
wizard-twin = Você já tem exatamente este bruxo, { $name }. Escolha outro nome.
wizard-name-taken = Você já tem um bruxo chamado { $name }. Escolha outro nome.
wizard-roster-full = Você tem { $limit } bruxos, que é o limite. Abra espaço com `/wizard retire`.
spells-too-many = São { $spells } feitiços, e o limite é { $limit }.
spells-no-power = O feitiço { $place } está sem o poder depois do nome.
spells-bad-power = O poder do feitiço { $place } deve ser um número inteiro de 0 a { $limit }.
spells-bad-name = O nome do feitiço { $place } { $flaw }.
spells-advice = Escreva `spells` assim: `Estupefaça 2, Lumos 0`.

## Before a duel

duel-button = Duelo
duel-now = Duelar agora
duel-without-stake = Duelar sem aposta
duel-seal = Dados honestos: já foram lançados, e nenhuma aposta os muda. Para conferir depois, a impressão digital deles é { $hash }
duel-seal-kept = Dados honestos: Conferir, em `/replay`, compara-os com a impressão digital de antes do duelo, { $hash }
duel-outcome = 🏅 { $name } vence o duelo na rodada { $round }, com uma chance de { $percent }%.
duel-short-round = **{ $number }** { $deeds }
duel-short-strike = { $spell } { $damage }
duel-club-price = 💰 Você arrisca { coins } para ganhar { $win } da banca.
duel-club-moved-on = Esse duelo já aconteceu. Agora, no clube:
duel-challenge-title = 🪄 Um desafio!
duel-challenge = { $challenger } desafia { $opponent } para um duelo.
duel-open-challenge = { $challenger } duela com quem aceitar primeiro.
duel-open-stake = 💰 { $challenger } aposta { coins }. Aceitar mostra antes quanto você põe.
duel-takers-price = 💰 Com essas chances, você aposta { coins } para ganhar { $win }. Sua bolsa tem { $purse }.
duel-lent = 🤝 { $opponent } ainda não tem bruxo, então o clube empresta { $wizard }.
duel-stakes = 💰 { $challenger } aposta { coins } e { $opponent } aposta { $other }. Quem vencer leva tudo.
duel-their-stake-over-cap = Com essas chances, seu oponente apostaria { coins }, e o teto aqui é { $cap }. Aposte menos.
duel-opponent-and-against = Use `opponent` para um membro ou `against` para um bruxo seu, não os dois.
duel-no-stake-on-own = Duelos entre seus próprios bruxos não têm aposta. Tire `stake`.
duel-needs-two = Um bruxo não duela sozinho. Indique dois diferentes ou crie outro com `/wizard create`.
odds-title = 🔮 As chances
odds-price = ⚖️ Preço justo: { coins } em { $first } contra { $other } em { $second }.
odds-lopsided = ⚖️ Desigual demais para apostar: a chance precisa ficar entre 5% e 95%.
odds-footer = Exatas: todos os rumos possíveis do duelo entram na conta.

## Bets

bet-choice = { $name } vence em **{ $chance }** das vezes. Você tem { coins } e uma aposta.
bet-placed = Você apostou { coins } em { $name }, para ganhar { $win }. Se o duelo não começar, a aposta volta.
bet-announced = 💰 { $bettor } aposta { coins } em { $name }.
bet-lopsided = Uma chance de { $chance } é desigual demais: apostas pedem de 5% a 95%. Jogue sem aposta ou escolha outro bruxo.
bet-wins-nothing = Com uma chance de { $chance }, essa aposta não renderia nada. Aposte mais.
bet-duelists = Duelistas não podem apostar no próprio duelo. As apostas são para a plateia.

## A duel, and after it

duel-round = **Rodada { $number }**
duel-round-turning = **Rodada { $number }** · a virada
duel-chances = 📊 { $first } { $percent }% · { $second } { $rest }%
duel-rounds-later =
    { $rounds ->
        [1] ⏩ { $rounds } rodada depois…
       *[other] ⏩ { $rounds } rodadas depois…
    }
duel-under-way = Os feitiços estão voando…
duel-again = Outro duelo
duel-next-odds = Próximas chances
duel-keep = Ficar com { $name }
rematch = Revanche
rematch-too-old = Esse duelo foi há tempo demais.
rematch-not-yours = A revanche é para quem duelou.
rematch-opponent-left = Seu oponente saiu do jogo.
rematch-offered = A revanche deste duelo já foi oferecida.
rematch-advice = Você pode desafiar qualquer pessoa com `/duel opponent:`.
duel-alt = Um gráfico da chance de vitória em cada rodada. { $winner } vence { $loser } na rodada { $round }.
duel-legend = Chance por rodada
duel-legend-potion = poção
duel-legend-turning-point = virada
role-challenger = Desafiante
role-opponent = Oponente
role-active-wizard = Bruxo ativo

## Elsewhere in the hall

duel-board = Duelos
duel-board-title = 🪄 Mais duelos vencidos
duel-board-way-in = Vença um duelo com 75% de chance ou menos. Contam cinco por dia, cada um contra alguém diferente.
duel-step-first = 🪄 Escolha uma casa e dispute seu primeiro duelo.
duel-step = 🪄 Duele no clube ou desafie alguém com `/duel opponent:`.
duel-summary = 🪄 Duelos: { $wins } a favor, { $losses } contra · { wizard-count }
duel-summary-led = { duel-summary }, com { $name } à frente
duel-won-lost = vitórias–derrotas
duel-help-title = 🪄 Duelos de bruxos
duel-help = Dois bruxos trocam feitiços ao acaso até um cair. A cada rodada, o mais fraco tem 20% de chance de beber uma poção, e ataca primeiro quem ficar mais fraco. Depois, os dois se curam.
duel-help-odds = **As chances são exatas.** São elas que definem as apostas, então o azarão arrisca pouco e ganha muito. Todo desafio mostra o hash da sua semente, e `/replay` prova que o resultado estava definido antes das apostas.

## Regulation wizards, for tournaments

regulation-title = 🪄 Seu bruxo de torneio
regulation-style =
    { $style ->
        [steady] constante
        [mixed] variado
        [split] dividido
       *[wild] selvagem
    }
regulation-build = ⚔️ { $attack } ❤️ { $health }, { regulation-style }
regulation-points = ataque { $attack }, vida { $health }
regulation-spells = Estilo: { regulation-style } ({ $powers })
regulation-advice = Todo bruxo tem seu carrasco, então adivinhe o que os outros vão trazer.
regulation-choose-points = Trocar vida por ataque
regulation-choose-style = Escolher um estilo de feitiços

title-duelist = Duelista
title-spellslinger = Varinha Ligeira
title-archmage = Alta Magia
title-underdog = Zebra
title-giantslayer = Mata-Gigantes
deed-duel_won = duelos vencidos
deed-upset = duelos vencidos com menos de 25%
quest-duel =
    { $times ->
        [1] Dispute um duelo
       *[other] Dispute { $times } duelos
    }
quest-duel-won = Vença um duelo
feat-duel = primeiro duelo
feat-duel-rule = 🪄 seu primeiro duelo, se vencer: 5 ÷ sua chance, até { $points }
