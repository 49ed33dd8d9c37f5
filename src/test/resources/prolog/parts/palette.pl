colour(red).
colour(blue).
