challenge-expires = ⏳ Expira { $when }.
challenge-yourself = Você não pode se desafiar. Deixe `opponent` de fora para jogar solo agora.
challenge-bot = Bots não aceitam desafios. Deixe `opponent` de fora para jogar solo agora.
challenge-unseen = Só você vê minhas mensagens aqui, então ninguém poderia aceitar o desafio. Deixe `opponent` de fora para jogar solo agora.
challenge-too-many = Você já tem { $limit } desafios abertos (o máximo). Cancele um ou espere uma resposta.
challenge-expired = Este desafio expirou. Se havia apostas, elas serão devolvidas em até um minuto.
challenge-fought = Este desafio já foi disputado.
challenge-gone = Este desafio está encerrado: foi aceito, recusado, cancelado ou expirou. Se ele não foi jogado, todas as apostas foram devolvidas.
challenge-not-yours = Este desafio é para outra pessoa.
challenge-cancelled =
    { $game ->
        [duel] { $name } cancela o duelo.
        [battle] { $name } cancela a batalha.
        [war] { $name } cancela a guerra.
        [trade] { $name } cancela a troca.
        [match] { $name } cancela a partida.
       *[other] { $name } cancela o desafio.
    }
challenge-declined =
    { $game ->
        [duel] { $name } recusa o duelo.
        [battle] { $name } recusa a batalha.
        [war] { $name } recusa a guerra.
        [trade] { $name } recusa a troca.
        [match] { $name } recusa a partida.
       *[other] { $name } recusa o desafio.
    }
challenge-refund = Todas as apostas são devolvidas.
challenge-opponent-and-anyone = Use `opponent` para desafiar um membro ou `anyone` para deixar qualquer pessoa aceitar. Não dá para usar os dois.
challenge-unavailable = { $name } não aceita desafios aqui. Tente `anyone:true` ou jogue solo.
challenge-your-own = Este desafio é seu. Espere alguém aceitar ou aperte **{ $button }**.
challenge-not-yours-to-cancel = Só quem fez o desafio ou um administrador do servidor pode cancelar.
challenge-taken = ✅ Este desafio foi aceito. O jogo está mais abaixo.
challenge-has-expired = ⌛ Este convite expirou, porque ninguém aceitou a tempo. Ninguém perdeu nada.
challenge-withdrawn = Isto foi cancelado. Todas as apostas foram devolvidas.
