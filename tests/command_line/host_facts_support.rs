// The part of the judging program that is the same for any facts.

fn expect(row: &str, found: &[String]) {
    let has_symbol = row.starts_with("fn\t") || row.starts_with("static\t");
    if !row.split('\t').skip(2).take(if has_symbol { 1 } else { 2 }).eq(found) {
        println!("{row} but rustc says {found:?}");
    }
}

fn bytes<T: ?Sized>(prefix: &str, value: &T) -> String {
    let start = std::ptr::from_ref(value).cast::<u8>();
    let bytes = unsafe { std::slice::from_raw_parts(start, size_of_val(value)) };
    bytes.iter().fold(prefix.into(), |text, byte| format!("{text}{byte:02x}"))
}

// The closures are never called, so a function that this C library lacks does not stop the link.
fn type_name_of<T>(_: impl FnOnce() -> T) -> &'static str {
    std::any::type_name::<T>()
}

fn type_of<T>(_: impl FnOnce() -> T) -> String {
    name::<T>()
}

fn field_type<S, T>(_: impl FnOnce(&S) -> *const T) -> String {
    name::<T>()
}

fn name<T: ?Sized>() -> String {
    spell(std::any::type_name::<T>())
}

/// A type as rustc prints it, in the notation of the facts.
fn spell(ty: &str) -> String {
    if let Some(sigil) = ["*const ", "*mut ", "&mut ", "&"].into_iter().find(|it| ty.starts_with(it)) {
        return format!("{sigil}{}", spell(&ty[sigil.len()..]));
    } else if let Some(inner) = ty.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
        return match inner.rsplit_once("; ") {
            Some((element, length)) => format!("[{};{length}]", spell(element)),
            None => format!("[{}]", spell(inner)),
        };
    } else if ty.contains("fn(") {
        return "fn".into();
    }
    match ty.strip_suffix('>').and_then(|it| it.split_once('<')) {
        Some((generic, argument)) => format!("{}<{}>", spell(generic), spell(argument)),
        None => ty.rsplit("::").next().unwrap().replace("c_void", "void"),
    }
}

fn signature(pointer: &str) -> String {
    let (mut parameters, mut depth, mut start) = (Vec::new(), 0, 0);
    let text = pointer.split_once('(').unwrap().1;
    for (at, c) in text.char_indices() {
        if depth == 0 && (c == ',' || c == ')') {
            parameters.push(spell(text[start..at].trim()));
            start = at + 1;
            if c == ')' {
                break;
            }
        }
        depth += i32::from(c == '(') - i32::from(c == ')');
    }
    format!("({})->{}", parameters.join(","), spell(text[start..].strip_prefix(" -> ").unwrap_or("()")))
}
