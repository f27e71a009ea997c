let all = [ red; blue ]
