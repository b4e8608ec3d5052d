decimal = { $whole }.{ $fraction }
digit-separator = ,
one-thousand = 1,000
percent = { $number }%
stakes-over-cap = Sería una apuesta de { coins }, pero el máximo en este servidor es { $cap }. Intenta apostar menos.
stakes-challenger-no-room = Con esto, { $name } podría pasarse del límite: solo se les puede ganar { coins } al día a otros miembros. Presiona **{ $button }** y juega sin apostar.
