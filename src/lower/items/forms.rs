//! The `Checked` and `With_errno` forms of a function whose body ends in a call of C.

use ocaml_ast::{Binding, Expr, Item as Ml, Type as Ty};

use crate::lower::context::name;
use crate::lower::names::Namespace;
use crate::lower::piece::{Piece, Section, Side};
use crate::lower::{Context, Form, calls};
use crate::model::Entry;

impl Context<'_> {
    /// musl's `stat64` only calls `stat`, and so fails as that does.
    pub(super) fn add_forms(&self, entry: &Entry, piece: &mut Piece) {
        let naming = self.naming(Namespace::Value, entry.path);
        let (Some(plain), Ty::Function(parameters, result)) =
            (piece.definition.last().cloned(), self.value_ty(entry))
        else {
            return;
        };
        for (form, suffix) in [(Form::Checked, "checked"), (Form::WithErrno, "with_errno")] {
            let Some(value) = with_form(&plain.value, form) else { return };
            let outcome =
                |ty| if form == Form::Checked { ty } else { Ty::Tuple(vec![ty, Ty::INT]) };
            let internal = format!("{}'{suffix}", naming.internal);
            let function = Binding::function(internal.clone(), plain.parameters.clone(), value);
            piece.definition.push(Binding { ty: plain.ty.clone().map(outcome), ..function });
            let place = |side| Section::Values(form).at(side).within(naming.scope);
            let defined = Expr::name(self.lowering.qualified(Section::Code, &internal));
            piece.add(place(Side::Ml), Ml::let_(name(naming.public), defined));
            let ty = Ty::Function(parameters.clone(), Box::new(outcome(Ty::clone(&result))));
            piece.add(place(Side::Mli), self.declaration(entry, &naming.public, ty).doc(None));
        }
    }
}

/// The same code with another form of the call whose result is the function's.
fn with_form(body: &Expr, form: Form) -> Option<Expr> {
    match body {
        Expr::Block(statements, last) => {
            Some(Expr::Block(statements.clone(), Box::new(with_form(last, form)?)))
        }
        Expr::Apply(stub, arguments)
            if arguments.first() == Some(&calls::constructor(Form::Plain)) =>
        {
            Some(Expr::Apply(stub.clone(), [&[calls::constructor(form)], &arguments[1..]].concat()))
        }
        _ => None,
    }
}
