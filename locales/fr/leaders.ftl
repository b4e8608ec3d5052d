leader-name =
    { $leader ->
        [cinder] Cendrine
        [tallow] Père Suif
        [marlowe] Marlowe
        [pip] Amiral Pip
        [bryony] Bryone
        [kaji] Abbé Kaji
        [shizuku] Shizuku
        [matsu] Jardinier Matsu
        [caldera] Caldera
        [reef] Capitaine Récif
        [mango] Mango
        [stoker] Tison
        [thaw] Dégel
        [spruce] Veuve Épicéa
        [blaze] Vinnie la Flamme
        [hydrant] Chef Lance
        [ivy] Maître Lierre
        [flambe] Chef Flambé
        [fontaine] Madame Fontaine
        [fleur] Fleur
        [kindle] Tata Brindille
        [kai] Kai
        [palm] Tonton Palmier
        [smelt] Coach Creuset
        [drizzle] Miss Crachin
        [hedge] Lord Buis
        [brasa] Professeure Brasa
        [marea] Doyenne Marea
        [oliva] Docteure Oliva
       *[moss] Frère Mousse
    }
leader-badge =
    Badge { $leader ->
        [cinder] Four
        [tallow] Bougie
        [marlowe] Marée
        [pip] Flaque
        [bryony] Ronce
        [kaji] Lanterne
        [shizuku] Rosée
        [matsu] Bonsaï
        [caldera] Magma
        [reef] Corail
        [mango] Canopée
        [stoker] Foyer
        [thaw] Givre
        [spruce] Résine
        [blaze] Néon
        [hydrant] Port
        [ivy] Terrasse
        [flambe] Soufflé
        [fontaine] Source
        [fleur] Parfum
        [kindle] Torche
        [kai] Rouleau
        [palm] Coco
        [smelt] Fonderie
        [drizzle] Pépin
        [hedge] Topiaire
        [brasa] Braise
        [marea] Courant
        [oliva] Moisson
       *[moss] Bosquet
    }
leader-greeting =
    { $leader ->
        [cinder] Je t’ai gardé le sol au chaud.
        [tallow] Soixante ans, et personne ne m’a soufflé.
        [marlowe] Attention à la marche. C’est la dernière au sec.
        [pip] J’ai neuf ans, et je n’ai jamais perdu.
        [bryony] Ne marche pas sur les semis, veux-tu.
        [kaji] Une lampe, une nuit. Voyons laquelle finit d’abord.
        [shizuku] Le thé est servi. Il sera tiède quand nous aurons fini.
        [matsu] Deux cents ans, et il m’arrive au genou. Commence.
        [caldera] BIENVENUE ! Ça gronde, mais c’est presque toujours normal !
        [reef] Ohé ! J’espère que tu as pris tes branchies !
        [mango] Là-haut ! Non, PLUS HAUT ! Attrape une liane !
        [stoker] La porte. Froid.
        [thaw] Glace mince. Doucement.
        [spruce] Long hiver. Court combat.
        [blaze] Fais vite, je suis garé en double file.
        [hydrant] Hé ! J’arrose, moi, ici !
        [ivy] Je facture au tour.
        [flambe] Tu es en retard, et tu manques de sel.
        [fontaine] Tu comptes te battre avec ces chaussures ? Quel courage.
        [fleur] Je perçois des notes de boue, et d’espoir.
        [kindle] On mange, puis on se bat. Non ? Alors l’inverse.
        [kai] Rien ne presse. La prochaine vague est pour nous.
        [palm] Ça te gêne si je reste dans le hamac ?
        [smelt] Stade plein ce soir, et ils ne sont pas là pour toi.
        [drizzle] Un temps idéal. Vraiment navrée pour la suite.
        [hedge] Ah, de la visite. Par l’entrée de service, je vous prie.
        [brasa] Rangez les livres. Interro surprise.
        [marea] Question un : sais-tu nager ? Justifie ta réponse.
        [oliva] Ne bouge pas. Tu es mon groupe témoin.
       *[moss] Pas d’urgence. Je ne suis assis que depuis le printemps.
    }
leader-concession =
    { $leader ->
        [cinder] Bon. Me voilà éteinte.
        [tallow] Ha ! Alors fais un vœu.
        [marlowe] La marée redescend donc.
        [pip] Celle-là comptait pas. Tiens, ton badge.
        [bryony] Comme tu as poussé !
        [kaji] La lampe s’incline devant l’aube.
        [shizuku] Encore chaud. Comme c’est inattendu.
        [matsu] Une branche imprévue. Je la garde.
        [caldera] BOUM ! J’ai adoré ! Recommence !
        [reef] Coulé, mille sabords ! Hip hip hip !
        [mango] Youhou ! Tu m’as fait tomber de l’arbre !
        [stoker] Hm. Bien. Prends.
        [thaw] Fendue. Bravo.
        [spruce] Le printemps, donc.
        [blaze] OK, OK ! Dis à ton agent d’appeler mon agent.
        [hydrant] Pas mal, pour du tourisme.
        [ivy] Nous sommes prêts à transiger.
        [flambe] Magnifique. Je bous de rage.
        [fontaine] La défaite ne me va pas. Ôte-la de ma vue.
        [fleur] Ah. Un sillage long et puissant.
        [kindle] Comme je suis fière ! Maintenant, mange.
        [kai] Gamelle totale. Superbe.
        [palm] Tiens. J’ai failli me réveiller.
        [smelt] Tu nous as baladés. Rien à dire.
        [drizzle] Oh, tout à fait charmant. Flûte.
        [hedge] Juste ciel. Sur ma propre pelouse.
        [brasa] Vingt sur vingt. J’ai recompté deux fois.
        [marea] Mention très bien.
        [oliva] Fascinant ! Toute ma thèse est fausse !
       *[moss] Hm. Je vais peut-être devoir me lever.
    }
leader-gloat =
    { $leader ->
        [cinder] Pas assez de cuisson. Reviens à point.
        [tallow] Je brûle encore, mon enfant.
        [marlowe] Les serviettes sont près de la porte.
        [pip] Toujours neuf ans. Toujours invaincu.
        [bryony] Tu feras un excellent compost.
        [kaji] Un papillon de nuit qui admire la flamme.
        [shizuku] Bois. Il est exactement tiède.
        [matsu] Une petite taille te fera du bien.
        [caldera] Trop chaud ? C’est le côté FRAIS !
        [reef] Par-dessus bord ! Gare aux requins !
        [mango] Attention dessouuus ! Bon atterrissage !
        [stoker] Non. Encore.
        [thaw] J’avais dit. Mince.
        [spruce] De la neige plein les bottes. Rentre.
        [blaze] C’est ça, le show-biz. Suivant !
        [hydrant] Circulez, y a rien à voir.
        [ivy] Affaire classée. La facture suit.
        [flambe] Cru à cœur. Retour en cuisine.
        [fontaine] Tellement saison dernière, mon chou.
        [fleur] Ça s’évapore si vite, l’espoir.
        [kindle] Tu vois ? Que des os. Ressers-toi.
        [kai] Tout va bien. La mer ouvre aussi demain.
        [palm] Attention. Ah, trop tard.
        [smelt] Allez hop, direction les vestiaires.
        [drizzle] Ne nous plaignons pas. Refais donc la queue.
        [hedge] Pas de chance. Attention aux paons.
        [brasa] Tu viendras me voir après le cours.
        [marea] Le rattrapage est mardi.
        [oliva] Comme prévu. Voir figure trois.
       *[moss] Patience. Et peut-être un pansement.
    }
