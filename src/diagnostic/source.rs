//! Source text, and places in it.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

/// The start of a token. Each file has its own range of positions, and none has 0.
pub type Position = u32;

/// Where a construct was written. It takes no part in comparisons, so that items which differ
/// only in their place are equal.
#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    pub at: Position,
    /// The name in the macro call that the construct came through, or 0.
    pub call: Position,
}

impl PartialEq for Span {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Span {}

impl std::hash::Hash for Span {
    fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
}

pub struct SourceFile {
    pub path: PathBuf,
    pub text: String,
    /// The position of the first byte. It depends on the order in which threads read the files.
    pub start: Position,
}

/// The files that have been read.
#[derive(Default)]
pub struct Sources(Mutex<Vec<Arc<SourceFile>>>);

impl Sources {
    /// Returns `None` if the positions have run out.
    pub fn add(&self, path: PathBuf, text: String) -> Option<Arc<SourceFile>> {
        let mut files = self.0.lock().unwrap();
        let start = files.last().map_or(0, |last| last.start + last.text.len() as u32) + 1;
        start.checked_add(u32::try_from(text.len() + 1).ok()?)?;
        files.push(Arc::new(SourceFile { path, text, start }));
        files.last().cloned()
    }

    /// The file that holds a position, and the offset into its text.
    pub fn locate(&self, position: Position) -> Option<(Arc<SourceFile>, usize)> {
        let files = self.0.lock().unwrap();
        let file = &files[files.partition_point(|file| file.start <= position).checked_sub(1)?];
        Some((file.clone(), (position - file.start) as usize))
    }
}
