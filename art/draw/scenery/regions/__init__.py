"""Each region of the adventure has its own module, and its own colour mood and skyline."""
