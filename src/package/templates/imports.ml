[@@@warning "-37"]

type import = Unknown | Missing | Found

external find : string -> import = "ocrab_{{library}}__find_import"

let available name = (not (String.contains name '\000')) && find name = Found
