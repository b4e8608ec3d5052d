"""Each place has its own module."""
