//! Lowers one item for one witness, with a file for each kind.

mod constant;
mod forms;
mod homes;
mod integer;
mod members;
mod module;
mod record;
mod value;

use ocaml_ast::{Binding, Expr, Pattern, Type as Ty};

pub use homes::Homes;
pub use record::Accessor;

use super::{Arrangement, Context};

impl Context<'_> {
    fn is_flat(&self) -> bool {
        self.lowering.arrangement == Arrangement::Flat
    }

    /// A function of the given type. A flat library may go without its interface, so it says so.
    fn function(
        &self,
        name: impl Into<ocaml_ast::Name>,
        parameters: Vec<Pattern>,
        body: Expr,
        ty: &Ty,
    ) -> Binding {
        match ty {
            Ty::Function(types, result) if self.is_flat() => {
                let typed =
                    parameters.into_iter().zip(types).map(|(it, (_, ty))| it.typed(ty.clone()));
                Binding::function(name, typed, body).typed(Ty::clone(result))
            }
            _ => Binding::function(name, parameters, body),
        }
    }
}
