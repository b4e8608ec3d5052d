decimal = { $whole },{ $fraction }
digit-separator = .
one-thousand = 1000
date = { $day }/{ $month }/{ $year }
coins =
    { $coins ->
        [one] { $coins } moneda
       *[other] { $coins } monedas
    }
percent = { $number } %
versus = { $first } contra { $second }
versus-mark = vs
on-day = el { $day }
this-channel = este canal
another-player = otra persona
coins-earned = 🪙 Ganas { coins }.
title-worn = «{ $title }»
quoted = «{ $words }»
house =
    { $house ->
        [gryffindor] Gryffindor
       *[slytherin] Slytherin
    }

## In pictures, for a name that no font can draw.

role-player = Miembro
role-member = Un miembro

## Buttons

button-what-next = ¿Y ahora?
button-daily = Monedas diarias
button-whole-log = Crónica completa
button-accept = Aceptar
button-decline = Rechazar
button-cancel = Cancelar
button-stake = Apostar { coins }
button-my-profile = Mi perfil
button-play-solo = Jugar en solitario

## Refusals that any command or button can meet.

apology = Perdona, algo ha fallado por nuestra parte. Tu partida está a salvo: prueba de nuevo en un momento.
apology-unconfirmed = Perdón, perdí la conexión con mi base de datos y no sé si esa jugada se guardó. Revisa tu partida antes de repetirla.
gate-busy = El salón está lleno ahora mismo, así que no se ha hecho nada. Prueba en unos segundos.
gate-too-fast =
    { $limit ->
        [one] ¡Con calma! El límite es de { $limit } acción cada 10 segundos. Prueba en un momento.
       *[other] ¡Con calma! El límite es de { $limit } acciones cada 10 segundos. Prueba en un momento.
    }
gate-double-click = Eso fue un doble clic, así que cuenta una vez.
unknown-button = No conozco ese botón.
unknown-command = No conozco ese comando.
button-not-yours = Ese botón es para { $owner }. Puedes empezar tu propia partida:
managers-only = Eso es para quienes tienen el permiso Gestionar servidor, en su servidor.

option-unknown = Esa no es una opción de { $usage }.
option-missing = Falta { $option }: { $usage }
option-too-long = { $option } admite como mucho { $limit } caracteres.
option-no-choice = { $option } debe ser uno de estos: { $choices }.
option-no-number = { $option } debe ser un número entero de { $min } a { $max }.
option-no-switch = { $option } debe ser true o false.
option-no-member = { $option } debe ser un miembro.
option-no-channel = { $option } debe ser un canal de texto de este servidor.
option-no-file = { $option } debe ser un archivo.
option-flawed = { $option } { $flaw }.
flaw-blank = necesita al menos un carácter visible
flaw-too-long = tiene { $length } caracteres, y el límite es { $limit }

## Stakes and bets

stakes-off = Las apuestas están desactivadas en este servidor. Puedes jugar sin apostar.
stakes-over-cap = Habría que apostar { coins }, y aquí el tope es { $cap }. Apuesta menos.
stakes-too-poor = La apuesta es de { coins }, y tienes { $purse }.
stakes-back-today = Hoy borraste tu cuenta, así que podrás apostar con otros miembros mañana.
stakes-no-room = Nadie puede ganar a otros miembros más de { coins } al día. Aquí ganarías { $win } y, con tus ofertas abiertas, te queda margen para { $room }.
stakes-challenger-no-room = Ahora { $name } podría ganar a otros más de { coins } en un día. Rechaza el reto y juega sin apostar.
stakes-returned = ↩️ { $name } recupera su apuesta.
stakes-won = 💰 { $name } gana { coins }.
stakes-lost = 💸 { $name } pierde { coins }.
stakes-even = 💰 Cada bando pone { coins }. Quien gana se lo lleva todo, y si hay empate se devuelve.
bet-back = Apostar por { $name }
bet-price = { coins } (ganas { $win })
bet-placed-title = 💰 Apuesta hecha
bet-already =
    { $on ->
        [tournament] Ya has apostado { coins } en este torneo. Es una apuesta por persona.
       *[duel] Ya has apostado { coins } en este duelo. Es una apuesta por persona.
    }
bet-full =
    { $on ->
        [tournament] Este torneo tiene { $limit } apuestas, que es el límite.
       *[duel] Este duelo tiene { $limit } apuestas, que es el límite.
    }
bet-none-fits = Con { coins } y el tope de este servidor, ninguna apuesta por ese lado ganaría nada.
ratings = 📈 Puntuación: { $first } { $rating } · { $second } { $other }
not-rated = No cambia la puntuación: cuentan tres al día contra el mismo miembro y treinta en total.

## Files and messages

file-too-large = Ese archivo supera el límite de 1 MiB.
file-not-text = Eso no es un archivo de texto plano. Guárdalo como texto (UTF-8) y prueba de nuevo.
file-from-elsewhere = Solo acepto archivos subidos a Discord.
file-unavailable = Discord no entregó el archivo en 10 segundos. Vuelve a subirlo.
message-abridged = ⋯ El texto completo está en el archivo adjunto. ⋯
message-refused = Ha funcionado y está guardado, pero Discord no quiso mostrarlo aquí. Puede que sus filtros rechacen un nombre.
