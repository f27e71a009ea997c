let f_getlk = f_getlk64
let f_setlk = f_setlk64
let f_setlkw = f_setlkw64
