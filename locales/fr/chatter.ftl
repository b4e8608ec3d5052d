morning-greeting =
    { $number ->
        [0] Les portes sont ouvertes et les baguettes sortent du four. Oui, les magiques.
        [1] Qui a encore touillé la soupe avec son épée ?
        [2] Ça remue dans les hautes herbes. C’est sûrement le vent. Sûrement.
        [3] L’arène a été balayée. Évite juste de regarder dans les coins.
        [4] La Coupe des Maisons vient d’être astiquée. Merci d’arrêter d’y manger vos céréales.
        [5] Les hiboux sont de retour. Pas de courrier, mais de chouettes potins.
       *[6] Les capitaines ont passé la nuit sur leurs plans. Ce serait dommage que quelqu’un vienne tout gâcher…
    }
visitor-entrance =
    { $number ->
        [0] { $name } entre comme dans un moulin, sans même s’essuyer les pieds.
        [1] Quelque chose se cache derrière le dernier message. C’est { $name } !
        [2] { $name } a flairé un goûter et passe par là tout à fait par hasard.
        [3] { $name } vous lit depuis le début, et aimerait mettre son grain de sel.
        [4] { $name } n’a pas perdu son chemin. C’est un raccourci. Depuis trois jours.
        [5] { $name } fait la sieste en plein milieu du salon. Merci d’écrire moins fort.
        [6] Toc, toc ! Personne n’a dit « Entrez », mais { $name } est déjà sur le canapé.
       *[7] { $name } a entendu dire que les meilleurs dresseurs étaient ici, et les cherche encore.
    }
