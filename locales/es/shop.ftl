shop-button = Tienda
shop-heading = 🛍️ La tienda
shop-browse = Ver otros artículos
shop-item =
    { $is_owned ->
        [yes] { $name } · ya lo tienes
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
        [dabbler] Amateur
        [highroller] Todo o Nada
        [patron] Mecenas del Salón
        [tycoon] Magnate
       *[magnate] Mina de Oro
    }
shop-about-theme = Este tema cambia los colores de tu perfil y de las imágenes de tus duelos, medallas y combates.
shop-about-title = Este título aparece debajo de tu nombre en tu perfil.
shop-purse = 🪙 Tienes { coins }.
shop-short = Necesitas { coins } más. Puedes ganar monedas cada día con las misiones y el acertijo.
shop-buy = Comprar por { coins }
shop-use = Usar
shop-in-use = En uso
shop-thanks = ✅ Ya es tuyo y lo estás usando.
shop-purse-changed = Tus monedas cambiaron desde que abriste esto, así que no se compró nada. Mira cuántas tienes e inténtalo de nuevo.
