word-pokedex = schrullikon
word-pokemon = schrulli
word-gryffindor = funkentatz
word-slytherin = schnappmoor
choice-pokemon = Schrullis
choice-gryffindor = Funkentatz
choice-slytherin = Schnappmoor
