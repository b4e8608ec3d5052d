word-pokedex = trastopedia
word-pokemon = trastolín
word-gryffindor = zarpabrasa
word-slytherin = mascafango
choice-pokemon = Trastolines
choice-gryffindor = Zarpabrasa
choice-slytherin = Mascafango
