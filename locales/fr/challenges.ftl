challenge-expires = ⏳ Expire { $when }.
challenge-yourself = Tu ne peux pas te défier toi-même. Enlève `opponent` pour jouer en solo tout de suite.
challenge-bot = Les bots ne peuvent pas accepter de défi. Enlève `opponent` pour jouer en solo tout de suite.
challenge-unseen = Ici, il n’y a que toi qui vois mes messages, donc personne ne pourrait accepter un défi. Enlève `opponent` pour jouer en solo tout de suite.
challenge-too-many = Tu as déjà { $limit } défis en attente (le maximum). Annules-en un ou attends une réponse.
challenge-expired = Ce défi a expiré. S’il y avait des mises, elles seront remboursées d’ici une minute.
challenge-fought = Ce défi a déjà été joué.
challenge-gone = Ce défi est fermé : il a été accepté, refusé ou annulé, ou il a expiré. S’il n’a pas été joué, toutes les mises ont été remboursées.
challenge-not-yours = Ce défi s’adresse à quelqu’un d’autre.
challenge-cancelled =
    { $game ->
        [duel] { $name } annule le duel.
        [battle] { $name } annule la bataille.
        [war] { $name } annule la guerre.
        [trade] { $name } annule l’échange.
        [match] { $name } annule le match.
       *[other] { $name } annule le défi.
    }
challenge-declined =
    { $game ->
        [duel] { $name } refuse le duel.
        [battle] { $name } refuse la bataille.
        [war] { $name } refuse la guerre.
        [trade] { $name } refuse l’échange.
        [match] { $name } refuse le match.
       *[other] { $name } refuse le défi.
    }
challenge-refund = Toutes les mises sont remboursées.
challenge-opponent-and-anyone = Utilise `opponent` pour défier un membre précis, ou `anyone` pour laisser n’importe qui accepter. Tu ne peux pas utiliser les deux.
challenge-unavailable = { $name } n’accepte pas de défis ici. Essaie `anyone:true` ou joue en solo.
challenge-your-own = C’est ton propre défi. Attends que quelqu’un l’accepte, ou appuie sur **{ $button }**.
challenge-not-yours-to-cancel = Seuls la personne qui a lancé ce défi et les responsables du serveur peuvent l’annuler.
challenge-taken = ✅ Ce défi a été accepté. La partie se trouve plus bas.
challenge-has-expired = ⌛ Cette invitation a expiré, car personne ne l’a acceptée à temps. Personne n’a rien perdu.
challenge-withdrawn = C’est annulé. Toutes les mises ont été remboursées.
