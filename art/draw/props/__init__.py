"""Props are the small things that scenes and messages show."""
