//! Line breaking.
//!
//! An item is first written on one line, with marks where it could break. Most items fit, and
//! are done; only the others become a document for `pretty`.

use pretty::{Arena, DocAllocator};

pub const WIDTH: usize = 100;

/// What is nested deeper is not indented further, so that the text is linear in the tree.
const DEEPEST_MARGIN: usize = 24;

#[derive(Clone, Copy)]
enum Mark {
    /// The space that follows may become a line break.
    Space,
    /// A line break that is always taken.
    Newline,
    /// The breaks up to the matching `End` are all taken or all not.
    Group,
    Indent(isize),
    /// Indents to the current column.
    Align,
    End,
}

pub struct Printer<'a> {
    pub out: &'a mut String,
    pub indent: usize,
    /// Where the text that has not been laid out begins.
    start: usize,
    marks: Vec<(usize, Mark)>,
    must_break: bool,
    /// How many marks that indent are open.
    margins: usize,
}

impl<'a> Printer<'a> {
    pub fn new(out: &'a mut String, indent: usize) -> Self {
        Self {
            start: out.len(),
            out,
            indent,
            marks: Vec::with_capacity(32),
            must_break: false,
            margins: 0,
        }
    }

    pub fn text(&mut self, text: &str) {
        self.out.push_str(text);
    }

    pub fn space(&mut self) {
        self.mark(Mark::Space);
        self.out.push(' ');
    }

    pub fn newline(&mut self) {
        self.must_break = true;
        self.mark(Mark::Newline);
    }

    pub fn group(&mut self, inside: impl FnOnce(&mut Self)) {
        self.within(Mark::Group, inside);
    }

    pub fn nest(&mut self, inside: impl FnOnce(&mut Self)) {
        self.indented(Mark::Indent(2), inside);
    }

    pub fn align(&mut self, inside: impl FnOnce(&mut Self)) {
        self.indented(Mark::Align, inside);
    }

    /// A space, and then something that goes on an indented line if its group does not fit.
    pub fn hang(&mut self, inside: impl FnOnce(&mut Self)) {
        self.nest(|p| {
            p.space();
            inside(p);
        });
    }

    pub fn separated<T>(
        &mut self,
        parts: impl IntoIterator<Item = T>,
        separator: impl Fn(&mut Self),
        mut each: impl FnMut(&mut Self, T),
    ) {
        for (index, part) in parts.into_iter().enumerate() {
            if index > 0 {
                separator(self);
            }
            each(self, part);
        }
    }

    pub fn begin_line(&mut self) {
        self.start = self.out.len();
        self.out.extend(std::iter::repeat_n(' ', self.indent));
    }

    /// Lays out what has been written since [`Self::begin_line`].
    pub fn end_line(&mut self) {
        let too_long = self.out.len() - self.start > WIDTH && !self.marks.is_empty();
        if std::mem::take(&mut self.must_break) || too_long {
            self.break_lines();
        }
        self.marks.clear();
        self.out.push('\n');
    }

    fn mark(&mut self, mark: Mark) {
        self.marks.push((self.out.len(), mark));
    }

    fn indented(&mut self, mark: Mark, inside: impl FnOnce(&mut Self)) {
        self.margins += 1;
        if self.margins > DEEPEST_MARGIN {
            inside(self)
        } else {
            self.within(mark, inside)
        }
        self.margins -= 1;
    }

    fn within(&mut self, mark: Mark, inside: impl FnOnce(&mut Self)) {
        self.mark(mark);
        inside(self);
        self.mark(Mark::End);
    }

    fn break_lines(&mut self) {
        let flat = self.out.split_off(self.start);
        let arena = Arena::<()>::new();
        let (mut doc, mut open, mut done) = (arena.nil(), Vec::new(), 0);
        for &(position, mark) in &self.marks {
            doc = doc.append(&flat[done..position - self.start]);
            done = position - self.start;
            doc = match mark {
                Mark::Space => {
                    done += 1;
                    doc.append(arena.line())
                }
                Mark::Newline => doc.append(arena.hardline()),
                Mark::End => match open.pop().expect("marks are balanced") {
                    (before, Mark::Indent(by)) => arena.concat([before, doc.nest(by)]),
                    (before, Mark::Align) => before.append(doc.align()),
                    (before, _) => before.append(doc.group()),
                },
                _ => {
                    open.push((doc, mark));
                    arena.nil()
                }
            };
        }
        let doc = doc.append(&flat[done..]).nest(self.indent as isize);
        doc.render_fmt(WIDTH, self.out).expect("a string takes any text");
    }
}
