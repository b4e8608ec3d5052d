challenge-expires = ⏳ Expira { $when }.
challenge-yourself = Você não pode se desafiar. Tire `opponent` para jogar já.
challenge-bot = Bots não aceitam desafios. Tire `opponent` para jogar já.
challenge-unseen = Ninguém mais vê minhas mensagens aqui, então o desafio ficaria sem resposta. Tire `opponent` para jogar já.
challenge-too-many = Você tem { $limit } desafios abertos, que é o limite. Cancele um ou espere uma resposta.
challenge-expired = Este desafio expirou. As apostas voltam em até um minuto.
challenge-fought = Este desafio já foi disputado.
challenge-gone = Este desafio foi aceito, recusado, cancelado ou expirou. Se não foi jogado, as apostas já voltaram.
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
challenge-opponent-and-anyone = Use `opponent` para um membro ou `anyone` para quem aceitar primeiro, não os dois.
challenge-unavailable = { $name } não aceita desafios aqui. Tente `anyone:true` ou jogue solo.
challenge-your-own = Este desafio é seu. Espere alguém aceitar ou aperte Cancelar.
challenge-not-yours-to-cancel = Só quem fez o desafio, ou um administrador, pode cancelá-lo.
