"""The forms of the desk and of the sparring ground."""
