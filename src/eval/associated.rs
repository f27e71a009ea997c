//! Associated types, where one `impl` surely decides them. `bitflags!` names its field's type so.

use super::members::Origin;
use super::{Answer, Evaluator, Scope, unsupported};
use crate::diagnostic::Span;
use crate::eval::infer::is_open;
use crate::model::Type;
use crate::symbol::Symbol;
use crate::syntax::ast::ItemKind;
use crate::target::Witness;

impl Evaluator {
    /// `<of as of_trait>::name`. Only one `impl` of a trait without arguments can be of a type.
    pub(super) fn associated_type(
        &self,
        scope: Scope,
        of: Type,
        [of_trait, name]: [Symbol; 2],
        span: Span,
        witness: &Witness,
    ) -> Answer<Type> {
        let mut found = self.candidates(scope, of.canonical(), name, witness);
        found.retain(|candidate| match candidate.origin {
            Origin::Trait(definition) => self.item(definition).name == of_trait,
            origin => origin == Origin::LibraryTrait(of_trait),
        });
        if let [only] = &found[..]
            && let Some((member, arguments)) = &only.member
            && let ItemKind::Alias(_) = self.item(*member).kind
            && let Some(owner) = self.program.definitions[*member].owner
            && matches!(&self.item(owner).kind, ItemKind::Impl { of_trait: Some(written), .. } if !written.has_arguments)
            && !is_open(of)
        {
            return self.named_type(*member, arguments, witness);
        }
        unsupported(span, "an associated type")
    }
}
