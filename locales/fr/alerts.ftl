alert-button = Me prévenir
alert-stop =
    { $topic ->
        [visitors] Stop aux alertes de visiteurs
        [raids] Stop aux alertes de raids
       *[night] Stop aux alertes de la soirée jeux
    }
alert-is-on =
    { $topic ->
        [visitors] 🔔 Je te préviens quand un visiteur arrive. J’arrête si tu ne joues pas ici pendant { $days } jours.
        [raids] 🔔 Je te préviens à chaque raid que je lance. J’arrête si tu ne joues pas ici pendant { $days } jours.
       *[night] 🔔 Je te préviens à chaque soirée jeux. J’arrête si tu ne joues pas ici pendant { $days } jours.
    }
alert-is-off =
    { $topic ->
        [visitors] 🔕 D’accord, je ne te préviens plus pour les visiteurs.
        [raids] 🔕 D’accord, je ne te préviens plus pour les raids.
       *[night] 🔕 D’accord, je ne te préviens plus pour la soirée jeux.
    }
alert-too-many = Je ne peux prévenir que { $limit } membres, et la liste est pleine. Désolé !
alert-toggle = Alertes oui/non
