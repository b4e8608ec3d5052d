## The puzzle

command-puzzle = Encuentra en cuatro intentos al mago que vence al campeón de hoy
puzzle-button = Acertijo de hoy
puzzle-title = 🧩 El acertijo de hoy
puzzle-champion = Defiende el título { $name }: ⚔️ { $attack } ❤️ { $health }, con hechizos de { $powers }.
puzzle-task = ¿Qué mago le gana más a menudo? Tienes { $tries } intentos. El tuyo:
puzzle-try-it =
    { $left ->
        [one] Probar (queda { $left })
       *[other] Probar (quedan { $left })
    }
puzzle-try =
    { $build } gana el **{ $chance }** · { $hint ->
        [higher] ⬆️ más ataque
        [lower] ⬇️ menos ataque
        [same] buen ataque, otros hechizos
       *[best] ¡el mejor!
    }
puzzle-result = { $stars } El mejor es { $build }, con un **{ $chance }**.
puzzle-streak = 🔥 Día { $days } de tu racha de acertijos. El próximo llega { $when }.
puzzle-share = Compartir
puzzle-shared = 🧩 { $name } · acertijo del { $day } · { $squares } · 🔥 { $days }
puzzle-back-today = Hoy borraste una cuenta, así que tu próximo acertijo es el de mañana.

## Quests

quest-heading = 📜 **Misiones de hoy**, a { coins } cada una:
quest =
    { $deed ->
        [duel]
            { $times ->
                [one] Disputa un duelo
               *[other] Disputa { $times } duelos
            }
        [duel_won] Gana un duelo
        [puzzle] Termina el acertijo
        [caught] Captura un Pokémon
        [wild] Vence o captura { $times } Pokémon salvajes
        [gym_won] Gana un gimnasio
        [match] Juega un combate
       *[clash] Lucha en la arena o en una guerra
    }
quest-progress = { $task } ({ $done }/{ $goal })
quest-weekly = Esta semana: { $goal } misiones, por { coins }
quest-done = 📜 { $name } recibe { coins } por una misión: { $task }
quest-week-done = 🎉 ¡Con eso completas la misión semanal, y son { coins } más!

## Achievements

command-achievements = Mira qué tienes cerca y luce un título
achievements-button = Títulos
achievements-title = 🎖️ Logros: { $earned } de { $all }
achievements-wear = Lucir un título
achievement-earned = 🎖️ { $name } consigue el título **{ $title }** ({ $task }: { $times })
achievement-goal = **{ $title }** · { $task } · { $done }/{ $goal }
title-worn = «{ $title }»
achievement-title =
    { $title ->
        [duelist] Duelista
        [spellslinger] Varita Veloz
        [archmage] Alta Magia
        [underdog] La Sorpresa
        [giantslayer] Matagigantes
        [puzzler] Rompecabezas
        [scholar] Eminencia
        [seer] Vidente
        [catcher] Mano Firme
        [collector] Coleccionista
        [lucky] Buena Estrella
        [stargazer] Cazaestrellas
        [mentor] Buena Escuela
        [breeder] Fuerza de la Naturaleza
        [trader] Trato Justo
        [naturalist] Naturalista
        [professor] Enciclopedia
        [badgeholder] Medallista
        [globetrotter] Trotamundos
        [perfectionist] Perfeccionista
        [tactician] Estratega
        [elite] Élite
        [gladiator] Orgullo de la Arena
        [ironclad] Piel de Hierro
        [captain] Voz de Mando
        [warlord] Azote de Ejércitos
        [champion] Número Uno
        [legend] Leyenda Viva
        [regular] Habitual
        [devoted] Incondicional
       *[fixture] Parte del Mobiliario
    }
achievement-task =
    { $deed ->
        [duel_won] duelos ganados
        [upset] duelos ganados con menos del 25 %
        [puzzle] acertijos terminados
        [perfect_puzzle] acertijos de tres estrellas
        [caught] Pokémon capturados
        [shiny] variocolores capturados
        [evolved] evoluciones
        [traded] intercambios
        [full_region] regiones completas
        [gym_won] medallas
        [perfect_gym] gimnasios de tres estrellas
        [match_won] combates ganados
        [league_rung] rivales de la Liga vencidos
        [battle_won] batallas ganadas
        [war_won] guerras ganadas
        [tournament_won] torneos ganados
       *[daily] días recogidos
    }

## The shop

command-shop = Gasta monedas en temas, títulos y cebos
shop-button = Tienda
shop-heading = 🛍️ La tienda
shop-browse = Ver otra cosa
shop-item =
    { $is_owned ->
        [yes] { $name } · tuyo
       *[no] { $name } · { coins }
    }
shop-theme =
    🎨 Tema { $theme ->
        [slate] Pizarra
        [forest] Bosque
        [ember] Ascua
        [ocean] Océano
        [starlight] Estelar
        [royal] Real
       *[midnight] Medianoche
    }
shop-title = 🎖️ Título «{ $title }»
shop-title-word =
    { $title ->
        [dabbler] Diletante
        [highroller] Todo o Nada
        [patron] Mecenas del Salón
        [tycoon] Magnate
       *[magnate] Mina de Oro
    }
shop-about-theme = Viste tu perfil y las imágenes de tus duelos, medallas y combates.
shop-about-title = Aparece bajo tu nombre en tu perfil.
shop-purse = 🪙 Tienes { coins }.
shop-short = Necesitas { coins } más. Las misiones y el acertijo pagan a diario.
shop-buy = Comprar por { coins }
shop-use = Usar
shop-in-use = En uso
shop-thanks = ✅ Ya es tuyo, y está en uso.
shop-purse-changed = Tu bolsa ha cambiado desde que miraste, así que no se ha comprado nada.
lure-name = ✨ Cebo variocolor
lure-about = De tus próximos { $uses } Pokémon salvajes, uno de cada { $odds } será variocolor. Te alcanza para { $left }.
