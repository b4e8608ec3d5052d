word-pokedex = oddbook
word-pokemon = oddling
word-gryffindor = hearthpaw
word-slytherin = snapmire
choice-pokemon = oddlings
choice-gryffindor = hearthpaw
choice-slytherin = snapmire
