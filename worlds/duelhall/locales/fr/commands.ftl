word-pokedex = farfelivre
word-pokemon = farfelin
word-gryffindor = pattebraise
word-slytherin = croquemare
choice-pokemon = Farfelins
choice-gryffindor = Pattebraise
choice-slytherin = Croquemare
