let mkostemp template flags = mkostemp template (with_large_files flags)
let mkostemps template suffix_length flags = mkostemps template suffix_length (with_large_files flags)
