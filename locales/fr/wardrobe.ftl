wardrobe-name =
    { $word ->
        [hat-crook] Chapeau biscornu
        [hat-moon] Chapeau de lune
        [hat-plume] Chapeau à plume
        [hat-pot] Marmite du soir
        [hat-nest] Nid d’oie
        [hat-toadstool] Chapeau champignon
        [hat-teapot] Théière
        [hat-jester] Bonnet de bouffon
        [hat-pirate] Chapeau de capitaine
        [hat-antlers] Bois de cerf fleuris
        [hat-orrery] Manège des planètes
        [hat-dragon] Trésor du dragon
        [hat-sun] Couronne de l’aurore
        [hat-vespera] Couronne de bougies
        [hat-zizzle] Gâteau d’anniversaire
        [hat-ossara] Livres en retard
        [hat-pomposa] Perruque de diva
        [hat-mirage] Haut-de-forme à chaussette
        [hat-malgrath] Couronne du tyran
        [hat-pip] Casserole à caneton
        [hat-twins] Jumeau de rechange
        [hat-percival] Chapeau à coucou
        [hat-dizzy] Chapeau tourbillon
        [hat-melissa] Chapeau ruche
        [hat-nemo] Abat-jour incognito
        [hat-boris] Casquette canon
        [hat-halley] Bonnet comète
        [hat-ambrosia] Couronne de livres
        [staff-plain] Fidèle bâton
        [staff-broom] Balai
        [staff-fish] Poisson à la fourchette
        [staff-lollipop] Sucette
        [staff-sunflower] Tournesol
        [staff-storm] Nuage grognon
        [staff-serpent] Serpent d’or
        [staff-phoenix] Bâton du phénix
        [staff-grumbold] Barrière de péage
        [staff-brannock] La dernière cuillère
        [staff-tock] Bâton à coucou
        [staff-marrow] Louche à navets
        [staff-fenwick] Soleil captif
        [staff-glacia] Canard givré
        [staff-marina] Bâton à poisson rouge
        [staff-cinder] Guimauve grillée
        [staff-brunhild] Baguette plus lourde
        [cape-plain] Cape toute simple
        [cape-quilt] Couette en patchwork
        [cape-leaves] Cape de feuilles
        [cape-bat] Ailes de chauve-souris
        [cape-ermine] Hermine royale
        [cape-peacock] Traîne de paon
        [cape-seraph] Ailes d’ange
        [shield-star] Bouclier étoilé
        [shield-toast] Tartine de confiture
        [shield-target] Dans le mille
        [shield-tortoise] Tortue inquiète
        [shield-owl] Bouclier du hibou
        [shield-lion] Bouclier du lion
        [shield-aegis] Égide d’or
        [spell-fire] Boule de feu
        [spell-frost] Givre
        [spell-bolt] Éclair
        [spell-frog] Grenouille volante
        [spell-bubbles] Bulles
        [spell-rose] Rose
        [spell-wave] Vague
        [spell-ghost] Fantôme
        [spell-rainbow] Arc-en-ciel
       *[spell-wyrm] Rugissement du dragon
    }

wardrobe-shelf =
    { $word ->
        [hat] Chapeaux
        [staff] Bâtons
        [cape] Capes
        [shield] Boucliers
        [spell] Effets de sort
        [theme] Décors
        [title] Titres
       *[supply] Provisions
    }

look-choice =
    { $word ->
        [mane] Crinière
        [beard] Barbe
        [bob] Carré
        [crest] Crête
        [curls] Boucles
        [spikes] En pétard
        [cropped] Coupe courte
        [braids] Tresses
        [locs] Locks
        [ponytail] Queue de cheval
        [scarf] Foulard
        [sleek] Cheveux lisses
        [swept] Mèche sur le côté
        [ready] Décidé
        [bright] Radieux
        [sly] Malicieux
        [mild] Doux
        [grim] Sévère
        [wink] Clin d’œil
        [calm] Calme
        [fierce] Féroce
        [shy] Timide
        [none] Rien
        [glasses] Lunettes
        [moustache] Moustache
        [patch] Cache-œil
        [freckles] Taches de rousseur
        [scar] Cicatrice
        [stars] Maquillage étoilé
        [orange] Roux
        [gold] Blond
        [wood] Châtain
        [dark] Brun
        [coal] Noir
        [snow] Blanc
        [red] Rouge
        [pink] Rose
        [blue] Bleu
        [teal] Turquoise
        [violet] Violet
       *[green] Vert
    }
wardrobe-won = 🎩 Tu as gagné quelque chose à porter : **{ $garment }**. Enfile-le dans `/shop`.
look-button = Changer d’allure
look-skin = Teint
look-explained = Tout cela est gratuit. La boutique a des chapeaux, des bâtons et bien plus.
look-slot =
    { $slot ->
        [head] Coiffure : { $current }
        [hair] Cheveux : { $current }
        [face] Expression : { $current }
       *[extra] Détail : { $current }
    }
