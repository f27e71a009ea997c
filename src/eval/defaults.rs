//! Gives a public type the member `default` if its `Default` is other than the zeros of `make`.

use std::sync::Arc;

use rayon::prelude::*;

use super::check::Checker;
use super::collection::{Collection, Description};
use super::members::Origin;
use super::{Evaluator, interpret};
use crate::diagnostic::Diagnostic;
use crate::model::body::{Body, Expr, ExprKind};
use crate::model::{Annotations, Item, Path, PathData, RecordRepr, Signature, Type};
use crate::resolve::{DefId, Namespace};
use crate::syntax::ast::ItemKind;
use crate::target::{Cases, Witness};

impl Evaluator {
    pub(super) fn defaults(&self) -> Vec<Collection> {
        let add = |mut collection: Collection, id| {
            let item = self.item(id);
            if matches!(item.kind, ItemKind::Record { .. } | ItemKind::Enum(_))
                && item.generics.is_empty()
                && !self.is_core(id)
                // Its thousands are all zeros.
                && self.krate(id).name != "libc"
            {
                let start = collection.entries.len();
                let cases =
                    Cases::compute(self.names.exported(id), |witness| self.default(id, witness));
                for (platforms, found) in cases {
                    let Some((path, description)) = found else { continue };
                    collection.add(start, (path, Namespace::Values), platforms, true, description);
                }
            }
            collection
        };
        let ids = (0..self.program.definitions.len()).into_par_iter().with_min_len(1024);
        ids.fold(Collection::default, add).collect()
    }

    fn default(&self, id: DefId, witness: &Witness) -> Option<(Path, Description)> {
        let (item, scope) = (self.item(id), self.scope(id, &[]));
        let is_derived =
            item.attributes.iter().flat_map(|all| &all.derives).any(|name| *name == "Default");
        if !is_derived && !self.may_have_member(item.name, "default".into()) {
            return None;
        }
        let ty = self.named_type(id, &[], witness).ok()?;
        let (Type::Record(owner) | Type::Enum(owner, _)) = ty else { return None };
        self.layout(ty, item.span, witness).ok()?;
        let candidates = self.candidates(scope, ty, "default".into(), witness);
        let has = |origin| candidates.iter().any(|candidate| candidate.origin == origin);
        if has(Origin::Inherent) || !is_derived && !has(Origin::LibraryTrait("Default".into())) {
            return None;
        }
        let path =
            Path::new(PathData { owner: Some(owner), name: "default".into(), ..(*owner).clone() });
        // Most are a few constants and many zeros, which take less room as bytes than as code.
        let folded = |body: Body| match interpret::try_to_fold(self, &body, witness) {
            Some(value) => Body {
                locals: Vec::new(),
                expr: Expr { kind: ExprKind::Const(value, None), ..body.expr },
            },
            None => body,
        };
        let annotations = Annotations { span: item.span, ..Annotations::default() };
        let is_struct = self
            .record(owner, item.span, witness)
            .is_ok_and(|record| record.repr != RecordRepr::Transparent);
        let description = match Checker::default_of(self, scope, ty, witness).map(folded) {
            Ok(Body { expr: Expr { kind: ExprKind::Const(value, _), .. }, .. })
                if value.is_zero() =>
            {
                return None;
            }
            // In OCaml, a constant struct is a function that gives a copy.
            Ok(Body { expr: Expr { kind: ExprKind::Const(value, _), .. }, .. }) if is_struct => {
                Ok((Item::Const { ty, value }, annotations, None))
            }
            Ok(body) => {
                let signature = Signature {
                    abi: "Rust".into(),
                    parameters: Vec::new(),
                    variadic: false,
                    result: ty,
                };
                Ok((Item::Function { signature, body: Some(Arc::new(body)) }, annotations, None))
            }
            Err(failure) => Err(Diagnostic::skipped(failure.span, failure.message.clone()).into()),
        };
        Some((path, description))
    }
}
