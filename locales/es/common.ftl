decimal = { $whole },{ $fraction }
number = { $number }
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
        [scarlet] { -scarlet-house }
       *[green] { -green-house }
    }

## In pictures, for a name that no font can draw.

role-player = Miembro
role-member = Un miembro

## Buttons

button-what-next = ¿Qué hago ahora?
button-daily = Monedas diarias
button-whole-log = Registro completo
button-accept = Aceptar
button-decline = Rechazar
button-cancel = Cancelar
button-stake = Apostar { coins }
button-my-profile = Mi perfil
button-leaderboard = Clasificación
button-play-solo = Jugar en solitario
fair-play = Juego limpio ✓

## Refusals that any command or button can meet.

apology = Perdón, algo falló por mi parte. Tu partida está a salvo. Inténtalo de nuevo en un momento.
apology-unconfirmed = Perdón, perdí la conexión y no sé si esa jugada se guardó. Revisa tu partida antes de intentarlo de nuevo.
gate-busy = Ahora mismo tengo demasiado trabajo y no pude hacerlo. Inténtalo de nuevo en unos segundos.
gate-too-fast =
    { $limit ->
        [one] ¡Con calma! Solo puedes hacer { $limit } acción cada 10 segundos. Inténtalo de nuevo en un momento.
       *[other] ¡Con calma! Solo puedes hacer { $limit } acciones cada 10 segundos. Inténtalo de nuevo en un momento.
    }
gate-double-click = Le diste dos veces al botón, así que solo conté una.
unknown-button = No conozco ese botón.
unknown-command = No conozco ese comando.
button-not-yours = Ese botón es para { $owner }. Puedes empezar tu propia partida:
managers-only = Eso solo funciona en un servidor donde tengas el permiso Gestionar servidor.

option-unknown = Esa opción no existe. Escríbelo así: { $usage }
option-missing = Te falta { $option }. Escríbelo así: { $usage }
option-too-long = { $option } no puede tener más de { $limit } caracteres.
option-no-choice = { $option } debe ser uno de estos: { $choices }.
option-no-number = { $option } debe ser un número entero de { $min } a { $max }.
option-no-switch = { $option } debe ser true o false.
option-no-member = { $option } debe ser un miembro.
option-no-channel = { $option } debe ser un canal de texto de este servidor.
option-no-file = { $option } debe ser un archivo.
option-flawed = { $option } { $flaw }.
flaw-blank = necesita al menos un carácter visible
flaw-too-long = tiene { $length } caracteres, pero el máximo es { $limit }

## Stakes and bets

stakes-off = Las apuestas están desactivadas en este servidor. Puedes jugar sin apostar.
stakes-over-cap = Sería una apuesta de { coins }, pero el máximo en este servidor es { $cap }. Prueba a apostar menos.
stakes-too-poor = Necesitas { coins } para eso, pero solo tienes { $purse }.
stakes-back-today = Hoy borraste tu cuenta, así que no puedes apostar contra otros miembros hasta mañana.
stakes-no-room = Puedes ganarles hasta { coins } al día a otros miembros. Contando tus apuestas pendientes, hoy solo puedes ganar { $room } más, y aquí podrías ganar { $win }.
stakes-challenger-no-room = Con esto, { $name } podría pasarse del límite: solo se les puede ganar { coins } al día a otros miembros. Pulsa **{ $button }** y juega sin apostar.
stakes-returned = ↩️ { $name } recupera su apuesta.
stakes-won = 💰 { $name } gana { coins }.
stakes-lost = 💸 { $name } pierde { coins }.
stakes-even = 💰 Cada jugador apuesta { coins }. Quien gane se lo lleva todo. Si hay empate, ambos recuperan sus monedas.
bet-back = Apostar por { $name }
bet-price = { coins } (ganas { $win })
bet-placed-title = 💰 Apuesta hecha
bet-already =
    { $on ->
        [tournament] Ya apostaste { coins } en este torneo. Solo puedes apostar una vez.
       *[duel] Ya apostaste { coins } en este duelo. Solo puedes apostar una vez.
    }
bet-full =
    { $on ->
        [tournament] Este torneo ya tiene { $limit } apuestas (el máximo).
       *[duel] Este duelo ya tiene { $limit } apuestas (el máximo).
    }
bet-none-fits = No puedes apostar lo suficiente por ese lado como para ganar algo. Tienes { coins }, y además este servidor tiene una apuesta máxima.
ratings = 📈 Puntos de rango: { $first } { $rating } · { $second } { $other }
not-rated = Los puntos de rango no cambian. Solo cuentan 3 partidas al día contra el mismo miembro, y 30 al día en total.

## Files and messages

file-too-large = Ese archivo es demasiado grande. El máximo es 1 MiB.
file-not-text = Eso no es un archivo de texto plano. Guárdalo como texto (UTF-8) y prueba de nuevo.
file-from-elsewhere = Solo puedo leer archivos subidos a Discord.
file-unavailable = No pude descargar ese archivo de Discord en 10 segundos. Vuelve a subirlo.
message-abridged = ⋯ El texto completo está en el archivo adjunto. ⋯
message-refused = Funcionó y quedó guardado, pero Discord no me deja mostrar el mensaje aquí. Puede que un filtro esté bloqueando alguno de los nombres.
banned-player = Quien aloja este bot te ha prohibido jugar. Todavía puedes usar `/privacy export` y `/privacy delete`.
banned-server = Quien aloja este bot lo ha desactivado en este servidor. Puedes seguir jugando en otros servidores.
button-share = Compartir
post-moved = ↪️ Esto sigue en un mensaje más reciente.
share-by = 📣 { $name } comparte:
share-done = Eso ya lo compartiste hoy.
share-too-many = Puedes compartir { $limit } cosas al día. Podrás volver a compartir { $when }.
share-moved-on = Ya seguiste adelante, así que no hay nada que compartir.
menu-more = Más…
button-how-it-works = Cómo funciona
computer-player = { $name } (máquina)
