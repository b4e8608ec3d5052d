trade-title = 🔄 Échange { -de-creatures }
trade-choosing = { $name } n’a pas encore choisi { -de-creature }.
trade-gives =
    { $is_confirmed ->
        [yes] ✅ { $name } a confirmé et propose :
       *[no] { $name } propose :
    }
trade-menu = { $name } : choisis { -un-creature }
trade-offer = Proposer { $name }, niveau { $level }
trade-confirm = Confirmer
trade-footer = L’échange se fait quand vous avez tous les deux appuyé sur Confirmer. Les { -creatures } échangé{ -e }s perdent leur surnom.
trade-done = 🔄 Échange conclu !
trade-receives = { $name } reçoit :
trade-changed = ⚠️ L’offre a changé. Regarde bien avant de confirmer.
trade-needs-a-partner = Choisis un autre membre avec qui échanger, dans un salon où vous voyez tous les deux mes messages.
trade-no-party = { $name } n’a pas encore { -de-creatures } ici, mais peut commencer avec `/catch`.
trade-not-yours = Cet échange concerne deux autres membres. Lance le tien avec `/trade`.
trade-busy = { $name } est en plein combat. Confirme de nouveau quand le combat sera fini.
trade-wanted = 🆕 { $name } n’a pas encore dans { -son-book } : { $names }
trade-new-for = 🆕 Nouveau pour { $name } !
trade-starts-over = ⚠️ { -Ce-creature } est trop fort{ -e } pour { $name }, dont l’équipe serait vide sans { -lui }. { -Il } repartira donc du niveau 1.
trade-at-the-ranch = 🏡 { -Ce-creature } attend au ranch.
trade-ranch-full = { $name } n’a pas de place au ranch pour { -ce-creature }. Il faut en relâcher un{ -e } là-bas, puis confirmer de nouveau.
trade-not-at-the-ranch = Aucun{ -e } { -creature } de ton ranch ne s’appelle « { $words } ». Enlève `search` pour choisir dans une liste.
trade-needs-a-pokemon = Il te faut { -un-creature } pour échanger. { -Ton } { -premier } t’attend.
trade-too-many = { $name } a déjà fait { $limit } échanges aujourd’hui, c’est la limite.
trade-too-new = { $name } doit avoir joué { $days } jours avant d’échanger un visiteur.
trade-nothing-to-offer = L’un de vous n’a rien à échanger pour l’instant. Commence avec `/catch`.
