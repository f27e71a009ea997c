[@@@warning "-37"]

type import = Unknown | Missing | Found

external find : string -> import = "ocrab_libc__find_import"

let available name = (not (String.contains name '\000')) && find name = Found
