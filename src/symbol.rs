//! Names, as every stage holds them, and patterns of names.

/// An interned string: copying, comparing for equality and hashing it cost as much as a pointer.
pub type Symbol = ustr::Ustr;

/// `*` is any text, and `#` all the digits at that place, of which there must be one.
pub fn matches(pattern: &str, name: &str) -> bool {
    let (pattern, name) = (pattern.as_bytes(), name.as_bytes());
    let (mut p, mut n, mut last_star) = (0, 0, None);
    while n < name.len() {
        let digits = || name[n..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        match pattern.get(p) {
            Some(b'*') => (p, last_star) = (p + 1, Some((p + 1, n))),
            Some(b'#') if digits() > 0 => (p, n) = (p + 1, n + digits()),
            Some(&byte) if byte == name[n] => (p, n) = (p + 1, n + 1),
            _ => {
                let Some((after, start)) = last_star else { return false };
                (p, n, last_star) = (after, start + 1, Some((after, start + 1)));
            }
        }
    }
    pattern[p..].iter().all(|&byte| byte == b'*')
}
