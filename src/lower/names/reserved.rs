//! The names that already mean something where generated code stands.

use crate::lower::form::Form;
use crate::runtime::MODULES;

/// Whether users know another module by this name.
pub fn is_public_module(name: &str, is_at_top: bool) -> bool {
    matches!(name, "Ptr" | "Fn" | "Va")
        || Form::ALL.iter().any(|form| form.module() == Some(name))
        || is_at_top && is_stdlib_module(name)
}

/// Whether generated code knows another module by this name.
pub fn is_internal_module(name: &str) -> bool {
    is_named_everywhere(name)
        || matches!(name, "Int32" | "Int64" | "Nativeint")
        || MODULES.iter().any(|module| module.name == name)
}

/// Whether it does so even inside a public module.
pub fn is_named_everywhere(name: &str) -> bool {
    name.starts_with("Ocrab_") && !name.ends_with('_') || name == "Stdlib"
}

/// The values of `Stdlib`, in any version.
#[rustfmt::skip]
pub fn is_stdlib_value(name: &str) -> bool {
    matches!(
        name,
        "raise" | "raise_notrace" | "invalid_arg" | "failwith" | "compare" | "min" | "max" | "not"
            | "succ" | "pred" | "abs" | "max_int" | "min_int" | "lnot" | "sqrt" | "exp" | "log"
            | "log10" | "expm1" | "log1p" | "cos" | "sin" | "tan" | "acos" | "asin" | "atan"
            | "atan2" | "hypot" | "cosh" | "sinh" | "tanh" | "acosh" | "asinh" | "atanh" | "ceil"
            | "floor" | "abs_float" | "copysign" | "mod_float" | "frexp" | "ldexp" | "modf"
            | "float" | "float_of_int" | "truncate" | "int_of_float" | "infinity" | "neg_infinity"
            | "nan" | "max_float" | "min_float" | "epsilon_float" | "classify_float" | "int_of_char"
            | "char_of_int" | "ignore" | "string_of_bool" | "bool_of_string" | "bool_of_string_opt"
            | "string_of_int" | "int_of_string" | "int_of_string_opt" | "string_of_float"
            | "float_of_string" | "float_of_string_opt" | "fst" | "snd" | "stdin" | "stdout"
            | "stderr" | "print_char" | "print_string" | "print_bytes" | "print_int" | "print_float"
            | "print_endline" | "print_newline" | "prerr_char" | "prerr_string" | "prerr_bytes"
            | "prerr_int" | "prerr_float" | "prerr_endline" | "prerr_newline" | "read_line"
            | "read_int" | "read_int_opt" | "read_float" | "read_float_opt" | "open_out"
            | "open_out_bin" | "open_out_gen" | "flush" | "flush_all" | "output_char"
            | "output_string" | "output_bytes" | "output" | "output_substring" | "output_byte"
            | "output_binary_int" | "output_value" | "seek_out" | "pos_out" | "out_channel_length"
            | "close_out" | "close_out_noerr" | "set_binary_mode_out" | "open_in" | "open_in_bin"
            | "open_in_gen" | "input_char" | "input_line" | "input" | "really_input"
            | "really_input_string" | "input_byte" | "input_binary_int" | "input_value" | "seek_in"
            | "pos_in" | "in_channel_length" | "close_in" | "close_in_noerr" | "set_binary_mode_in"
            | "ref" | "incr" | "decr" | "string_of_format" | "format_of_string" | "exit" | "at_exit"
            | "valid_float_lexem" | "unsafe_really_input" | "do_at_exit" | "do_domain_local_at_exit"
    )
}

/// The predefined types, and those of `Stdlib`.
#[rustfmt::skip]
pub fn is_stdlib_type(name: &str) -> bool {
    matches!(
        name,
        "int" | "char" | "string" | "bytes" | "float" | "bool" | "unit" | "exn" | "array" | "list"
            | "option" | "int32" | "int64" | "nativeint" | "lazy_t" | "extension_constructor"
            | "floatarray" | "iarray" | "eff" | "continuation" | "atomic_loc" | "fpclass"
            | "in_channel" | "out_channel" | "open_flag" | "ref" | "result" | "format" | "format4"
            | "format6"
    )
}

/// The modules of `Stdlib`, in any version.
#[rustfmt::skip]
pub fn is_stdlib_module(name: &str) -> bool {
    matches!(
        name,
        "Stdlib" | "Arg" | "Array" | "ArrayLabels" | "Atomic" | "Bigarray" | "Bool" | "Buffer"
            | "Bytes" | "BytesLabels" | "Callback" | "Char" | "Complex" | "Condition" | "Digest"
            | "Domain" | "Dynarray" | "Effect" | "Either" | "Ephemeron" | "Filename" | "Float"
            | "Format" | "Fun" | "Gc" | "Genlex" | "Hashtbl" | "Iarray" | "In_channel" | "Int"
            | "Int32" | "Int64" | "LargeFile" | "Lazy" | "Lexing" | "List" | "ListLabels" | "Map"
            | "Marshal" | "MoreLabels" | "Mutex" | "Nativeint" | "Obj" | "Oo" | "Option"
            | "Out_channel" | "Pair" | "Parsing" | "Pervasives" | "Pqueue" | "Printexc" | "Printf"
            | "Queue" | "Random" | "Repr" | "Result" | "Scanf" | "Semaphore" | "Seq" | "Set"
            | "Stack" | "StdLabels" | "Stream" | "String" | "StringLabels" | "Sys" | "Type"
            | "Uchar" | "Unit" | "Weak"
    )
}
