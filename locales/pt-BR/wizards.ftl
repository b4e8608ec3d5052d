## The rulebook's lines

wizard-description = { $name } quer entrar na casa de cor { $color } { -at-the-school }! Tem { $health } de vida e { $attack } de poder de ataque.
wizard-spell = ✨ { $spell }: { $power } de poder de ataque
duel-greeting = 💬 { $name }: Ei, { $other }, vamos ser amigos!
duel-potion = 🧪 { $name } bebe uma poção revigorante e recupera { $restored } de vida! { $name } agora tem { $health } de vida.
duel-strike = { $name } lança { $spell } e causa { $damage } de dano. { $other } agora tem { $health } de vida.
duel-fall = 🏅 { $name } cai no chão. { $other } vence o duelo!

## A player's wizards

sorting-title = 🪄 Boas-vindas ao clube de duelos
sorting = Varinhas em punho! Escolha uma casa para ganhar seu primeiro bruxo e começar um duelo.
sorting-houses =
    { scarlet-emoji } Os da casa { -scarlet-house } têm mais vida.
    { green-emoji } Os da casa { -green-house } batem mais forte.
wizard-figures = vida { $health } · ataque { $attack }
wizard-stats = { $name } · { wizard-figures }
wizard-details = { $health } de vida, { $attack } de ataque
wizard-count =
    { $wizards ->
        [1] { $wizards } bruxo
       *[other] { $wizards } bruxos
    }
wizard-created-title = 🪄 Um novo bruxo
wizard-created-footer = Agora este é o seu bruxo ativo, o que duela por você.
wizard-list-title = 🪄 Seus bruxos ({ $count } de { $limit })
wizard-record =
    { $active ->
        [yes] 🏅 Vitórias: { $wins } · Derrotas: { $losses } · ativo
       *[no] 🏅 Vitórias: { $wins } · Derrotas: { $losses }
    }
wizard-choose = Escolha seu bruxo ativo
wizard-mine = Meus bruxos
wizard-none-yet = Você ainda não tem um bruxo. Comece um duelo para ganhar um ou crie o seu com `/wizard create`.
wizard-now-active = Agora { $name } duela por você.
wizard-retired = { $name } pendura a varinha e se aposenta.
wizard-successor = Agora { $name } duela por você.
wizard-unknown = Você não tem nenhum bruxo chamado “{ $name }”. Seus bruxos são: { $names }.
wizard-gone = Esse bruxo se aposentou.
wizard-twin = Você já tem exatamente este bruxo, { $name }. Escolha outro nome.
wizard-name-taken = Você já tem um bruxo chamado { $name }. Escolha outro nome.
wizard-roster-full = Você já tem { $limit } bruxos (o máximo). Abra espaço com `/wizard retire`.
spells-too-many = São { $spells } feitiços, mas o máximo é { $limit }.
spells-no-power = O feitiço { $place } precisa de um número depois do nome, para indicar o poder.
spells-bad-power = O poder do feitiço { $place } deve ser um número inteiro de 0 a { $limit }.
spells-bad-name = O nome do feitiço { $place } { $flaw }.
spells-advice = Escreva `spells` assim: `Zás 2, Chabu 0`.

## Before a duel

duel-button = Duelo
duel-now = Duelar agora
duel-without-stake = Duelar sem aposta
duel-outcome = 🏅 { $name } vence o duelo na rodada { $round }! No começo, tinha { $percent } de chance.
duel-club-price = 💰 Aposte { coins }. Se vencer, você recebe a aposta de volta e mais { $win } (arredondando para baixo).
duel-club-moved-on = Você já disputou esse duelo. Seu próximo oponente:
duel-challenge-title = 🪄 Um desafio!
duel-challenge = { $challenger } desafia { $opponent } para um duelo.
duel-open-challenge = { $challenger } quer um duelo. Quem aceitar primeiro luta!
duel-open-stake = 💰 { $challenger } aposta { coins }. Aperte Aceitar para ver quanto você teria que apostar, antes de confirmar.
duel-takers-price = 💰 Com essas chances, você aposta { coins } para ganhar { $win }. Você tem { $purse } agora.
duel-lent = 🤝 { $opponent } ainda não tem um bruxo e vai usar um emprestado: { $wizard }.
duel-stakes = 💰 { $challenger } aposta { coins } e { $opponent } aposta { $other }, de acordo com as chances. Quem vencer leva tudo.
duel-their-stake-over-cap = Com essas chances, seu oponente teria que apostar { coins }, mas o máximo neste servidor é { $cap }. Tente apostar menos.
duel-opponent-and-against = Use `opponent` para duelar com um membro ou `against` para duelar com um bruxo seu. Não dá para usar os dois.
duel-no-stake-on-own = Não dá para apostar em um duelo entre seus próprios bruxos. Deixe `stake` de fora.
duel-needs-two = Um bruxo não duela sozinho. Escolha dois bruxos diferentes ou crie outro com `/wizard create`.
odds-title = 🔮 Chances de vitória
odds-price = ⚖️ Uma aposta justa: se { $first } aposta { coins }, { $second } aposta { $other }.
odds-lopsided = ⚖️ Este duelo é desigual demais para apostar. Cada bruxo precisa ter entre 5% e 95% de chance.
odds-footer = Estas chances são exatas. Elas levam em conta tudo o que pode acontecer no duelo.

## Bets

bet-choice = { $name } tem **{ $chance }** de chance de vencer. Você tem { coins } e pode apostar uma vez.
bet-placed = Você apostou { coins } em { $name }. Se acertar, você ganha { $win }. Se o duelo não acontecer, você recebe suas moedas de volta.
bet-announced = 💰 { $bettor } aposta { coins } em { $name }.
bet-lopsided = Com { $chance } de chance, o duelo é desigual demais para apostar. A chance precisa ficar entre 5% e 95%. Jogue sem aposta ou escolha outro bruxo.
bet-wins-nothing = Com { $chance } de chance, essa aposta é pequena demais para render alguma coisa. Tente apostar mais.
bet-duelists = Você está neste duelo. Estas apostas são só para quem está assistindo.

## A duel, and after it

duel-round = **Rodada { $number }**
duel-round-turning = **Rodada { $number }** · a virada
duel-chances = 📊 Chances: { $first } { $percent } · { $second } { $rest }
duel-again = Outro duelo
duel-next-odds = Próximo oponente
duel-keep = Ficar com { $name }
rematch = Revanche
rematch-too-old = Essa luta é antiga demais para uma revanche.
rematch-not-yours = Só as duas pessoas desta luta podem pedir revanche.
rematch-opponent-left = Seu oponente saiu do jogo.
rematch-offered = Alguém já pediu a revanche desta luta.
rivalry = 🤜 Confronto direto: { $first } { $wins }, { $second } { $losses }
duel-alt = Um gráfico da chance de vitória em cada rodada. { $winner } vence { $loser } na rodada { $round }.
duel-legend = Chance por rodada

## Elsewhere in the hall

duel-board = Duelos
duel-board-title = 🪄 Mais duelos vencidos
duel-board-way-in = Vença um duelo em que sua chance seja de 75% ou menos. Contam até 5 vitórias por dia, cada uma contra um oponente diferente.
duel-summary = 🪄 Duelos vencidos: { $wins }, perdidos: { $losses } · { wizard-count }
duel-summary-led = { duel-summary }, com { $name } à frente
duel-won-lost = vitórias–derrotas
duel-help-title = 🪄 Duelos de bruxos
duel-help = Dois bruxos lançam feitiços aleatórios um no outro até um deles cair. A cada rodada, o bruxo com menos vida tem 20% de chance de beber uma poção. Depois, quem estiver com menos vida ataca primeiro. Os dois se curam quando o duelo acaba.
duel-help-odds = **As apostas seguem as chances exatas**, então o azarão arrisca pouco e pode ganhar muito. Todo desafio tem um código de prova. Aperte **Conferir** em `/replay` para ver que o sorteio foi feito antes de qualquer aposta.

## Regulation wizards, for tournaments

regulation-title = 🪄 Seu bruxo de torneio
regulation-style =
    { $style ->
        [steady] constantes
        [mixed] variados
        [split] divididos
        [ripple] de marola
        [tide] de maré
        [twin] gêmeos
        [ladder] em escada
        [ember] de brasa
        [spiral] em espiral
        [hammer] de martelo
        [sting] de ferrão
        [ambush] de emboscada
        [thunder] de trovão
        [comet] de cometa
       *[wild] caóticos
    }
regulation-build = ⚔️ { $attack } de ataque, ❤️ { $health } de vida, feitiços { regulation-style }
regulation-points = { $attack } de ataque, { $health } de vida
regulation-spells = Feitiços { regulation-style } (poderes { $powers })
regulation-damage = 💥 Dano por golpe: { $damages }
regulation-advice = Todo bruxo tem um ponto fraco, então tente adivinhar o que os outros vão escolher.
regulation-choose-points = Escolha o ataque e a vida
regulation-choose-style = Escolha seus feitiços

title-duelist = Duelista
title-spellslinger = Varinha Ligeira
title-archmage = Alta Magia
title-underdog = Zebra
title-giantslayer = Mata-Gigantes
stat-duel_won = duelos vencidos
stat-upset = duelos vencidos com menos de 25% de chance
quest-duel =
    { $times ->
        [1] Dispute um duelo
       *[other] Dispute { $times } duelos
    }
quest-duel-won = Vença um duelo
duel-too-easy = 🥱 Sua chance passava de { $chance }, então isto não conta como vitória.
