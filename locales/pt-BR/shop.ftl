shop-button = Loja
shop-heading = 🛍️ A loja
shop-browse = Ver outros itens
shop-item =
    { $is_owned ->
        [yes] { $name } · você já tem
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
shop-about-theme = Este tema muda as cores do seu perfil e das imagens dos seus duelos, insígnias e partidas.
shop-about-title = Este título aparece embaixo do seu nome no perfil.
shop-purse = 🪙 Você tem { coins }.
shop-short = Você precisa de mais { coins }. Dá para ganhar mais todo dia com as missões e o enigma.
shop-buy = Comprar por { coins }
shop-use = Usar
shop-in-use = Em uso
shop-thanks = ✅ É seu, e já está em uso.
shop-purse-changed = Seu total de moedas mudou desde que você abriu esta tela, então nada foi comprado. Confira e tente de novo.
