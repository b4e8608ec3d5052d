decimal = { $whole }.{ $fraction }
digit-separator = ,
one-thousand = 1,000
percent = { $number }%
stakes-over-cap = Sería una apuesta de { coins }, pero el máximo en este servidor es { $cap }. Intenta apostar menos.
