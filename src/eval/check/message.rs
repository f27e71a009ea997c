//! The message of a panic.

use super::build::is_pure;
use super::{Checker, Hint};
use crate::model::body::{Expr, ExprKind, Format, MessagePart};
use crate::model::{Pointee, Type, Value};
use crate::syntax::ast;

impl Checker<'_> {
    /// A value that cannot be shown, or is not understood, leaves its `{}` in the text.
    pub(super) fn formatted_panic(&mut self, source: &[ast::MessagePart]) -> Expr {
        let (mut before, mut parts) = (Vec::new(), Vec::new());
        for part in source {
            let part = match part {
                ast::MessagePart::Text(text) => MessagePart::Text(*text),
                ast::MessagePart::Hole { value, format, written } => {
                    let value =
                        self.expr(value, Hint::None).map(|value| self.behind_references(value));
                    match (value, *format) {
                        (Ok(ref value), Some(Format::Display))
                            if let Some(text) = constant_text(value) =>
                        {
                            MessagePart::Text(text.into())
                        }
                        (Ok(value), Some(format)) if self.can_show(value.ty, format) => {
                            MessagePart::Value(
                                self.settle(value, "value".into(), &mut before),
                                format,
                            )
                        }
                        (value, _) => {
                            before.extend(value.ok().filter(|value| !is_pure(value)));
                            MessagePart::Text(*written)
                        }
                    }
                }
            };
            match (parts.last_mut(), part) {
                (_, MessagePart::Text(text)) if text.is_empty() => {}
                (Some(MessagePart::Text(last)), MessagePart::Text(text)) => {
                    *last = format!("{last}{text}").into()
                }
                (_, part) => parts.push(part),
            }
        }
        self.after(before, self.make(ExprKind::Panic(parts), Type::Never))
    }

    fn can_show(&self, ty: Type, format: Format) -> bool {
        let is_text = |ty| matches!(ty, Type::Reference { to, .. } if *to == Type::Str);
        let ty = self.known(ty);
        self.is_integer(ty)
            || matches!(format, Format::Display | Format::Debug)
                && (self.is_number(ty) || matches!(ty, Type::Bool | Type::Char) || is_text(ty))
    }
}

fn constant_text(value: &Expr) -> Option<&str> {
    let ExprKind::Const(Value::Pointer(pointer), _) = &value.kind else { return None };
    let (Pointee::Data(blob), Some(Type::Str)) = (&pointer.to, value.ty.pointee()) else {
        return None;
    };
    let bytes = blob.bytes.get(pointer.offset as usize..)?.get(..pointer.length? as usize)?;
    str::from_utf8(bytes).ok()
}
