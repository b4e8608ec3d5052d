wardrobe-name =
    { $word ->
        [hat-crook] Chapéu Torto
        [hat-moon] Chapéu de Lua
        [hat-plume] Chapéu de Pluma
        [hat-pot] Panela da Janta
        [hat-nest] Ninho de Ganso
        [hat-toadstool] Chapéu de Cogumelo
        [hat-teapot] Bule de Chá
        [hat-jester] Gorro de Bobo da Corte
        [hat-pirate] Chapéu de Capitão
        [hat-antlers] Galhada Florida
        [hat-orrery] Carrossel de Planetas
        [hat-dragon] Tesouro do Dragão
        [hat-sun] Coroa da Alvorada
        [hat-vespera] Coroa de Velas
        [hat-zizzle] Bolo de Aniversário
        [hat-ossara] Livros Atrasados
        [hat-pomposa] Peruca de Diva
        [hat-mirage] Cartola da Meia sem Par
        [hat-malgrath] Coroa do Tirano
        [hat-pip] Panelinha com Patinho
        [hat-twins] Gêmeo Reserva
        [hat-percival] Chapéu de Cuco
        [hat-dizzy] Chapéu Redemoinho
        [hat-melissa] Chapéu de Colmeia
        [hat-nemo] Disfarce de Abajur
        [hat-boris] Boné Canhão
        [hat-halley] Gorro de Cometa
        [hat-ambrosia] Coroa de Livros
        [staff-plain] Cajado Fiel
        [staff-broom] Vassoura
        [staff-fish] Peixe no Garfo
        [staff-lollipop] Pirulito
        [staff-sunflower] Girassol
        [staff-storm] Nuvem Rabugenta
        [staff-serpent] Serpente Dourada
        [staff-phoenix] Cajado da Fênix
        [staff-grumbold] Cancela de Pedágio
        [staff-brannock] A Última Colher
        [staff-tock] Cajado de Cuco
        [staff-marrow] Concha de Sopa
        [staff-fenwick] Sol Prisioneiro
        [staff-glacia] Picolé de Pato
        [staff-marina] Cajado do Peixinho
        [staff-cinder] Marshmallow Tostado
        [staff-brunhild] Varinha Mais Pesada
        [cape-plain] Capa Simples
        [cape-quilt] Colcha de Retalhos
        [cape-leaves] Manto de Folhas
        [cape-bat] Asas de Morcego
        [cape-ermine] Manto Real
        [cape-peacock] Cauda de Pavão
        [cape-seraph] Asas de Anjo
        [shield-star] Escudo Estelar
        [shield-toast] Torrada com Geleia
        [shield-target] Na Mosca
        [shield-tortoise] Tartaruga Aflita
        [shield-owl] Escudo da Coruja
        [shield-lion] Escudo do Leão
        [shield-aegis] Égide Dourada
        [spell-fire] Bola de Fogo
        [spell-frost] Geada
        [spell-bolt] Relâmpago
        [spell-frog] Sapo Voador
        [spell-bubbles] Bolhas de Sabão
        [spell-rose] Rosa
        [spell-wave] Onda
        [spell-ghost] Fantasma
        [spell-rainbow] Arco-Íris
       *[spell-wyrm] Rugido do Dragão
    }

wardrobe-shelf =
    { $word ->
        [hat] Chapéus
        [staff] Cajados
        [cape] Capas
        [shield] Escudos
        [spell] Efeitos de feitiço
        [theme] Cenários
        [title] Títulos
       *[supply] Suprimentos
    }

look-choice =
    { $word ->
        [mane] Juba
        [beard] Barba
        [bob] Chanel
        [crest] Moicano
        [curls] Cachos
        [spikes] Espetado
        [cropped] Curtinho
        [braids] Tranças
        [locs] Dreads
        [ponytail] Rabo de cavalo
        [scarf] Lenço
        [sleek] Liso
        [swept] De lado
        [ready] Confiante
        [bright] Radiante
        [sly] Marota
        [mild] Gentil
        [grim] Séria
        [wink] Piscadinha
        [calm] Serena
        [fierce] Feroz
        [shy] Tímida
        [none] Nada
        [glasses] Óculos
        [moustache] Bigode
        [patch] Tapa-olho
        [freckles] Sardas
        [scar] Cicatriz
        [stars] Pintura de estrelas
        [orange] Ruivo
        [gold] Loiro
        [wood] Castanho
        [dark] Castanho-escuro
        [coal] Preto
        [snow] Branco
        [red] Vermelho
        [pink] Rosa
        [blue] Azul
        [teal] Turquesa
        [violet] Violeta
       *[green] Verde
    }
wardrobe-won = 🎩 Você ganhou algo para vestir: **{ $garment }**. Vista em `/shop`.
look-button = Mudar visual
look-skin = Tom de pele
look-explained = Tudo isto é grátis. A loja tem chapéus, cajados e mais.
look-slot =
    { $slot ->
        [head] Penteado: { $current }
        [hair] Cor do cabelo: { $current }
        [face] Expressão: { $current }
       *[extra] Detalhe: { $current }
    }
