let setmntent path = function
  | ("r" | "r+" | "w" | "w+" | "a" | "a+") as mode -> setmntent_unchecked path mode
  | _ -> invalid_arg "setmntent: no such mode"
