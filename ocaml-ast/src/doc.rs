//! Documentation comments.

use crate::{Name, Text};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Doc(pub Vec<Block>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Block {
    Paragraph(Vec<Inline>),
    Heading(u8, Text),
    List(Vec<Vec<Inline>>),
    Verbatim(Text),
    /// `@canonical Path`: where odoc's readers find the item.
    Canonical(Name),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Inline {
    Text(Text),
    Code(Text),
    /// A link to an item.
    Reference(Name),
}

impl Doc {
    pub fn paragraph(parts: impl IntoIterator<Item = Inline>) -> Self {
        Self(vec![Block::Paragraph(parts.into_iter().collect())])
    }

    pub fn text(text: impl Into<Text>) -> Self {
        Self::paragraph([Inline::text(text)])
    }

    pub fn code(text: impl Into<Text>) -> Self {
        Self::paragraph([Inline::code(text)])
    }
}

impl Inline {
    pub fn text(text: impl Into<Text>) -> Self {
        Self::Text(text.into())
    }

    pub fn code(text: impl Into<Text>) -> Self {
        Self::Code(text.into())
    }
}
