challenge-expires = ⏳ Expire { $when }.
challenge-yourself = Tu ne peux pas te défier toi-même. Enlève `opponent` pour jouer tout de suite.
challenge-bot = Les bots n’acceptent pas les défis. Enlève `opponent` pour jouer tout de suite.
challenge-unseen = Personne d’autre ne voit mes messages ici, le défi resterait sans réponse. Enlève `opponent` pour jouer tout de suite.
challenge-too-many = Tu as { $limit } défis en attente, c’est la limite. Annules-en un ou attends une réponse.
challenge-expired = Ce défi a expiré. Les mises reviennent d’ici une minute.
challenge-fought = Ce défi a déjà été disputé.
challenge-gone = Ce défi a été relevé, refusé, annulé ou a expiré. S’il n’a pas été joué, les mises ont été rendues.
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
challenge-refund = Toutes les mises et tous les paris sont rendus.
challenge-opponent-and-anyone = Indique `opponent` pour un membre ou `anyone` pour le premier volontaire, pas les deux.
challenge-unavailable = { $name } n’accepte pas de défis ici. Essaie `anyone:true` ou joue en solo.
challenge-your-own = C’est ton propre défi. Attends qu’on le relève, ou appuie sur Annuler.
challenge-not-yours-to-cancel = Seule la personne qui a lancé ce défi, ou un responsable, peut l’annuler.
