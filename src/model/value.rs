//! The values of constants.

use std::sync::Arc;

use super::Path;

/// A value. Its type says how to read it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// An integer, `bool`, `char`, enum or float, `()`, or a thin pointer made from an integer.
    Bits(u128),
    /// A pointer or reference to something, or a function pointer.
    Pointer(Box<Pointer>),
    /// A record or an array.
    Bytes(Arc<Blob>),
}

/// Memory, in the target's byte order. Padding, and the bytes of each pointer, are zero.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Blob {
    pub bytes: Vec<u8>,
    /// Each at its offset, in order. A fat one's length is among the bytes.
    pub pointers: Vec<(u64, Pointer)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pointer {
    pub to: Pointee,
    pub offset: u64,
    /// Of a slice or string, in elements.
    pub length: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Pointee {
    /// Constant data that lives as long as the program.
    Data(Arc<Blob>),
    Static(Path),
    Function(Path),
}

impl Value {
    /// Whether all of its bytes are zero.
    pub fn is_zero(&self) -> bool {
        match self {
            Self::Bits(bits) => *bits == 0,
            Self::Pointer(_) => false,
            Self::Bytes(blob) => {
                blob.pointers.is_empty() && blob.bytes.iter().all(|&byte| byte == 0)
            }
        }
    }

    /// Visits the statics and functions that it points to, directly or through constant data.
    pub fn pointees(&self, visit: &mut dyn FnMut(&Pointee)) {
        let mut follow = |to: &Pointee| match to {
            Pointee::Data(blob) => Self::Bytes(blob.clone()).pointees(visit),
            _ => visit(to),
        };
        match self {
            Self::Bits(_) => {}
            Self::Pointer(pointer) => follow(&pointer.to),
            Self::Bytes(blob) => blob.pointers.iter().for_each(|(_, pointer)| follow(&pointer.to)),
        }
    }

    /// Visits the paths of its [`Self::pointees`].
    pub fn mentioned(&self, visit: &mut dyn FnMut(Path)) {
        self.pointees(&mut |to| {
            if let Pointee::Function(path) | Pointee::Static(path) = to {
                visit(*path);
            }
        });
    }
}
