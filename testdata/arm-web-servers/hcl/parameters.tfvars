serverCount = 3
