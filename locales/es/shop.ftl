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
