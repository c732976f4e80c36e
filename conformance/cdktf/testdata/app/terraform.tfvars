words = 3
