settings-title = ⚙️ Réglages de ce serveur
settings-need-a-server = Cela concerne un serveur : fais-le là-bas.
settings-betting =
    { $on ->
        [yes] Les mises et les paris sont **activés**.
       *[no] Les mises et les paris sont **désactivés**.
    }
settings-cap = La mise maximale est de { coins }.
settings-tournaments =
    { $hosts ->
        [managers] **Seuls les responsables** peuvent ouvrir un tournoi.
       *[everyone] **Tout le monde** peut ouvrir un tournoi.
    }
settings-no-channel = La Coupe des Maisons est annoncée là où les derniers points de la semaine ont été marqués.
settings-channel = La Coupe des Maisons est annoncée dans { $channel }.
settings-channel-tried = La Coupe des Maisons est annoncée dans { $channel }. Un premier message est en route.
settings-channel-closed =
    { $cause ->
        [gone] ⚠️ Je ne publie plus dans { $channel }, qui a disparu ou est verrouillé.
       *[forbidden] ⚠️ Je ne publie plus dans { $channel }, faute de permission. Donne-moi Voir le salon, Envoyer des messages, Intégrer des liens et Joindre des fichiers, et je recommencerai à publier.
    }
settings-cup-post-off = Le résultat de la Coupe des Maisons n’est pas publié. Chaque membre le voit à sa prochaine action.
settings-switch-cup-post =
    { $is_on ->
        [yes] Ne plus annoncer la coupe
       *[no] Annoncer la coupe
    }
settings-forget-channel = Oublier le salon
settings-check = Bien arrivé ?
settings-language = Langue : **{ $language }**.
settings-no-language = La langue suit le Discord de chaque membre.
settings-footer = Tout cela se modifie avec les options de la commande.
settings-hello = 🏆 La Coupe des Maisons sera annoncée ici chaque lundi. En attendant, un petit tournoi ?
settings-hello-button = Ouvrir un tournoi

preferences-title = ⚙️ Tes préférences
preferences-challenges =
    { $on ->
        [yes] Les membres **peuvent** te défier.
       *[no] Les membres **ne peuvent pas** te défier. Tu peux toujours les défier, et relever les défis ouverts.
    }
preferences-profile =
    { $on ->
        [yes] Ton profil est **visible** sur les serveurs où tu as joué.
       *[no] Ton profil est **masqué** aux autres.
    }

moderate-list = Qui est bloqué ?
moderate-blocked = 🚫 { $name } ne peut plus jouer, parier ni figurer au classement ici, et ses offres en cours sont annulées. Ses biens restent intacts.
moderate-unblocked = { $name } peut rejouer ici.
moderate-was-not-blocked = { $name } ne faisait l’objet d’aucun blocage.
moderate-not-them = Tu ne peux bloquer ni toi-même ni un bot.
moderate-too-many = { $limit } membres sont bloqués ici, c’est la limite. Débloques-en un d’abord.
moderate-count =
    { $members ->
        [0] Personne n’est bloqué ici.
        [one] { $members } membre est bloqué ici :
       *[other] { $members } membres sont bloqués ici :
    }
blocked = Les responsables de ce serveur t’ont interdit le jeu ici. Tes biens sont en sûreté, et tu peux jouer ailleurs ou en message privé.
