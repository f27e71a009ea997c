let[@inline never] apart steps = steps ()
