//! Small questions about the model's paths.

use crate::model::{Path, PathData, Type};

pub fn with_arguments(path: Path, arguments: &[Type]) -> Path {
    if path.arguments == arguments {
        path
    } else {
        Path::new(PathData { arguments: arguments.to_vec(), ..(*path).clone() })
    }
}

pub fn in_core(path: Path) -> bool {
    path.krate.is_some_and(|krate| krate == "core")
}

/// Whether the path is that of this item of `core`.
pub fn is_core(path: Path, name: &str) -> bool {
    path.name == name && in_core(path)
}

/// Whether the path is that of a `Box` or a `NonNull`, which C sees as a pointer.
pub fn is_non_null(path: Path) -> bool {
    (path.name == "NonNull" || path.name == "Box") && in_core(path) && !path.arguments.is_empty()
}

/// Whether it is a struct, a union or an enum that the source defines.
pub fn is_users(ty: Type) -> bool {
    matches!(ty, Type::Record(path) | Type::Enum(path, _) if !in_core(path))
}
