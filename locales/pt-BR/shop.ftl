shop-button = Loja
shop-heading = 🛍️ A loja
shop-browse = Ver outra coisa
shop-item =
    { $is_owned ->
        [yes] { $name } · seu
       *[no] { $name } · { coins }
    }
shop-theme =
    🎨 Tema { $theme ->
        [slate] Ardósia
        [forest] Floresta
        [ember] Brasa
        [ocean] Oceano
        [starlight] Estrelado
        [royal] Real
       *[midnight] Meia-Noite
    }
shop-title = 🎖️ Título “{ $title }”
shop-title-word =
    { $title ->
        [dabbler] Diletante
        [highroller] Tudo ou Nada
        [patron] Mecenas do Salão
        [tycoon] Magnata
       *[magnate] Nadando em Ouro
    }
shop-about-theme = Ele veste seu perfil e as imagens dos seus duelos, insígnias e partidas.
shop-about-title = Ele aparece sob o seu nome no perfil.
shop-purse = 🪙 Você tem { coins }.
shop-short = Você precisa de mais { coins }. As missões e o enigma pagam todo dia.
shop-buy = Comprar por { coins }
shop-use = Usar
shop-in-use = Em uso
shop-thanks = ✅ É seu, e já está em uso.
shop-purse-changed = Sua bolsa mudou desde que você olhou, então nada foi comprado.
