wardrobe-name =
    { $word ->
        [hat-crook] Knickhut
        [hat-moon] Mondhut
        [hat-plume] Federhut
        [hat-pot] Suppentopf
        [hat-nest] Gänsenest
        [hat-toadstool] Fliegenpilzhut
        [hat-teapot] Teekanne
        [hat-jester] Narrenkappe
        [hat-pirate] Kapitänshut
        [hat-antlers] Blütengeweih
        [hat-orrery] Planetenkarussell
        [hat-dragon] Drachenschatz
        [hat-sun] Krone der Morgenröte
        [hat-vespera] Kerzenkrone
        [hat-zizzle] Geburtstagstorte
        [hat-ossara] Überfällige Bücher
        [hat-pomposa] Divenperücke
        [hat-mirage] Sockenzylinder
        [hat-malgrath] Krone des Oberschurken
        [hat-pip] Entchen im Töpfchen
        [hat-twins] Ersatzzwilling
        [hat-percival] Kuckuckshut
        [hat-dizzy] Wirbelwindhut
        [hat-melissa] Bienenkorbhut
        [hat-nemo] Tarn-Lampenschirm
        [hat-boris] Kanonenkappe
        [hat-halley] Kometenkappe
        [hat-ambrosia] Bücherkrone
        [staff-plain] Treuer Stab
        [staff-broom] Besen
        [staff-fish] Aufgegabelter Fisch
        [staff-lollipop] Lolli
        [staff-sunflower] Sonnenblume
        [staff-storm] Grummelwolke
        [staff-serpent] Goldene Schlange
        [staff-phoenix] Phönixstab
        [staff-grumbold] Mautschranke
        [staff-brannock] Der letzte Löffel
        [staff-tock] Kuckucksstab
        [staff-marrow] Rübenkelle
        [staff-fenwick] Gefangene Sonne
        [staff-glacia] Ente am Stiel
        [staff-marina] Goldfischstab
        [staff-cinder] Geröstetes Marshmallow
        [staff-brunhild] Schwererer Zauberstab
        [cape-plain] Schlichter Umhang
        [cape-quilt] Flickendecke
        [cape-leaves] Blätterumhang
        [cape-bat] Fledermausflügel
        [cape-ermine] Königsmantel
        [cape-peacock] Pfauenschleppe
        [cape-seraph] Engelsflügel
        [shield-star] Sternenschild
        [shield-toast] Marmeladentoast
        [shield-target] Zielscheibe
        [shield-tortoise] Besorgte Schildkröte
        [shield-owl] Eulenschild
        [shield-lion] Löwenschild
        [shield-aegis] Goldener Götterschild
        [spell-fire] Feuerball
        [spell-frost] Frost
        [spell-bolt] Blitz
        [spell-frog] Flugfrosch
        [spell-bubbles] Seifenblasen
        [spell-rose] Rose
        [spell-wave] Welle
        [spell-ghost] Gespenst
        [spell-rainbow] Regenbogen
       *[spell-wyrm] Drachengebrüll
    }

wardrobe-shelf =
    { $word ->
        [hat] Hüte
        [staff] Stäbe
        [cape] Umhänge
        [shield] Schilde
        [spell] Zaubereffekte
        [theme] Hintergründe
        [title] Titel
       *[supply] Vorräte
    }

look-choice =
    { $word ->
        [mane] Mähne
        [beard] Bart
        [bob] Bob
        [crest] Irokese
        [curls] Locken
        [spikes] Stachelfrisur
        [cropped] Kurzhaarschnitt
        [braids] Zöpfe
        [locs] Locs
        [ponytail] Pferdeschwanz
        [scarf] Kopftuch
        [sleek] Glatt
        [swept] Seitenscheitel
        [ready] Bereit
        [bright] Strahlend
        [sly] Verschmitzt
        [mild] Sanft
        [grim] Grimmig
        [wink] Zwinkernd
        [calm] Gelassen
        [fierce] Wild
        [shy] Schüchtern
        [none] Nichts
        [glasses] Brille
        [moustache] Schnurrbart
        [patch] Augenklappe
        [freckles] Sommersprossen
        [scar] Narbe
        [stars] Sternenschminke
        [orange] Kupferrot
        [gold] Blond
        [wood] Braun
        [dark] Dunkelbraun
        [coal] Schwarz
        [snow] Weiß
        [red] Rot
        [pink] Pink
        [blue] Blau
        [teal] Türkis
        [violet] Violett
       *[green] Grün
    }
wardrobe-won = 🎩 Du hast etwas zum Anziehen gewonnen: **{ $garment }**. Zieh es im `/shop` an.
look-button = Aussehen ändern
look-skin = Hautfarbe
look-explained = Das alles ist kostenlos. Hüte, Stäbe und mehr gibt es im Laden.
look-slot =
    { $slot ->
        [head] Frisur: { $current }
        [hair] Haarfarbe: { $current }
        [face] Ausdruck: { $current }
       *[extra] Extra: { $current }
    }
