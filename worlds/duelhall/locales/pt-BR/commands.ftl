word-pokedex = bugigário
word-pokemon = bugigango
word-gryffindor = patabrasa
word-slytherin = mordebrejo
choice-pokemon = Bugigangos
choice-gryffindor = Patabrasa
choice-slytherin = Mordebrejo
