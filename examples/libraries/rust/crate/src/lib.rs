//! Counts words, and completes prefixes. Every pointer must be valid, and every text end in NUL.

use std::collections::BTreeMap;
use std::ffi::{c_char, c_void, CStr, CString};

#[derive(Default)]
pub struct Lexicon {
    counts: BTreeMap<CString, usize>,
}

/// Returns whether to go on.
pub type Visit = unsafe extern "C" fn(word: *const c_char, count: usize, data: *mut c_void) -> bool;

impl Lexicon {
    fn completions<'a>(&'a self, prefix: &'a CStr) -> impl Iterator<Item = (&'a CString, &'a usize)> {
        let later = self.counts.range(prefix.to_owned()..);
        later.take_while(|(word, _)| word.to_bytes().starts_with(prefix.to_bytes()))
    }
}

#[no_mangle]
pub extern "C" fn lexicon_new() -> *mut Lexicon {
    Box::into_raw(Box::default())
}

#[no_mangle]
pub unsafe extern "C" fn lexicon_free(lexicon: *mut Lexicon) {
    drop(Box::from_raw(lexicon));
}

#[no_mangle]
pub unsafe extern "C" fn lexicon_add(lexicon: *mut Lexicon, word: *const c_char) {
    *(*lexicon).counts.entry(CStr::from_ptr(word).into()).or_default() += 1;
}

/// Visits the words with this prefix, in order.
#[no_mangle]
pub unsafe extern "C" fn lexicon_complete(
    lexicon: *const Lexicon,
    prefix: *const c_char,
    visit: Visit,
    data: *mut c_void,
) {
    let mut words = (*lexicon).completions(CStr::from_ptr(prefix));
    words.all(|(word, count)| visit(word.as_ptr(), *count, data));
}

/// The commonest word with this prefix, for `lexicon_free_word` to free, or else NULL.
#[no_mangle]
pub unsafe extern "C" fn lexicon_suggest(lexicon: *const Lexicon, prefix: *const c_char) -> *mut c_char {
    let best = (*lexicon).completions(CStr::from_ptr(prefix)).max_by_key(|(_, count)| **count);
    best.map_or(std::ptr::null_mut(), |(word, _)| word.clone().into_raw())
}

#[no_mangle]
pub unsafe extern "C" fn lexicon_free_word(word: *mut c_char) {
    drop(CString::from_raw(word));
}
