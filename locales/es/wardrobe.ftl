wardrobe-name =
    { $word ->
        [hat-crook] Sombrero torcido
        [hat-moon] Sombrero lunar
        [hat-plume] Sombrero con pluma
        [hat-pot] Olla de la cena
        [hat-nest] Nido de ganso
        [hat-toadstool] Gorro de hongo
        [hat-teapot] Tetera
        [hat-jester] Gorro de bufón
        [hat-pirate] Sombrero de capitán
        [hat-antlers] Astas en flor
        [hat-orrery] Carrusel de planetas
        [hat-dragon] Tesoro del dragón
        [hat-sun] Corona del alba
        [hat-vespera] Corona de velas
        [hat-zizzle] Pastel de cumpleaños
        [hat-ossara] Libros sin devolver
        [hat-pomposa] Peluca de diva
        [hat-mirage] Chistera de calcetines
        [hat-malgrath] Corona del señor oscuro
        [hat-pip] Cacerola con patito
        [hat-twins] Gemelo de repuesto
        [hat-percival] Sombrero de cuco
        [hat-dizzy] Sombrero torbellino
        [hat-melissa] Sombrero colmena
        [hat-nemo] Disfraz de lámpara
        [hat-boris] Gorro cañón
        [hat-halley] Gorro cometa
        [hat-ambrosia] Corona de libros
        [staff-plain] Bastón fiel
        [staff-broom] Escoba
        [staff-fish] Pescado al tenedor
        [staff-lollipop] Piruleta
        [staff-sunflower] Girasol
        [staff-storm] Nube gruñona
        [staff-serpent] Serpiente dorada
        [staff-phoenix] Bastón del fénix
        [staff-grumbold] Barrera de peaje
        [staff-brannock] La última cuchara
        [staff-tock] Bastón de cuco
        [staff-marrow] Cucharón con nabo
        [staff-fenwick] Sol cautivo
        [staff-glacia] Patito helado
        [staff-marina] Bastón del pez dorado
        [staff-cinder] Malvavisco tostado
        [staff-brunhild] Varita más pesada
        [cape-plain] Capa sencilla
        [cape-quilt] Colcha de retazos
        [cape-leaves] Manto de hojas
        [cape-bat] Alas de murciélago
        [cape-ermine] Manto real
        [cape-peacock] Cola de pavo real
        [cape-seraph] Alas de ángel
        [shield-star] Escudo estelar
        [shield-toast] Tostada con mermelada
        [shield-target] Diana
        [shield-tortoise] Tortuga preocupada
        [shield-owl] Escudo del búho
        [shield-lion] Escudo del león
        [shield-aegis] Égida dorada
        [spell-fire] Bola de fuego
        [spell-frost] Escarcha
        [spell-bolt] Rayo
        [spell-frog] Rana voladora
        [spell-bubbles] Burbujas
        [spell-rose] Rosa
        [spell-wave] Ola
        [spell-ghost] Fantasma
        [spell-rainbow] Arcoíris
       *[spell-wyrm] Rugido del dragón
    }

wardrobe-shelf =
    { $word ->
        [hat] Sombreros
        [staff] Bastones
        [cape] Capas
        [shield] Escudos
        [spell] Efectos de hechizo
        [theme] Fondos
        [title] Títulos
       *[supply] Provisiones
    }

look-choice =
    { $word ->
        [mane] Melena
        [beard] Barba
        [bob] Corte bob
        [crest] Cresta
        [curls] Rizos
        [spikes] Pelo de punta
        [cropped] Pelo corto
        [braids] Trenzas
        [locs] Rastas
        [ponytail] Cola de caballo
        [scarf] Pañuelo
        [sleek] Pelo liso
        [swept] Peinado de lado
        [ready] Decidida
        [bright] Radiante
        [sly] Pícara
        [mild] Amable
        [grim] Seria
        [wink] Guiño
        [calm] Serena
        [fierce] Feroz
        [shy] Tímida
        [none] Nada
        [glasses] Gafas
        [moustache] Bigote
        [patch] Parche
        [freckles] Pecas
        [scar] Cicatriz
        [stars] Estrellas pintadas
        [orange] Pelirrojo
        [gold] Rubio
        [wood] Castaño
        [dark] Castaño oscuro
        [coal] Negro
        [snow] Blanco
        [red] Rojo
        [pink] Rosa
        [blue] Azul
        [teal] Turquesa
        [violet] Violeta
       *[green] Verde
    }
wardrobe-won = 🎩 Has ganado algo para lucir: **{ $garment }**. Póntelo en `/shop`.
look-button = Cambiar aspecto
look-skin = Tono de piel
look-explained = Todo esto es gratis. En la tienda hay sombreros, bastones y más.
look-slot =
    { $slot ->
        [head] Peinado: { $current }
        [hair] Color de pelo: { $current }
        [face] Expresión: { $current }
       *[extra] Detalle: { $current }
    }
