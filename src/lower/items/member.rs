//! The members of a type's module, and those that every such module has.

use ocaml_ast::{Binding, Expr, Item, ItemKind, Name, Pattern, Type as Ty};

use crate::lower::access::number;
use crate::lower::types::pointer;
use crate::model::Layout;
use crate::runtime::primitive::Mem;

pub const LAYOUT_MEMBERS: [&str; 5] = ["sizeof", "alignof", "make", "make_array", "nth"];

/// The structure says the member's type too, since it may go without its signature.
pub struct Member {
    pub structure: Item,
    pub signature: Item,
}

impl Member {
    pub fn value(name: Name, ty: Ty, value: Expr) -> Self {
        let structure = Binding::value(name.clone(), value).typed(ty.clone()).into();
        Self { structure, signature: Item::val(name, ty) }
    }

    pub fn int(name: &'static str, value: u64) -> Self {
        Self { structure: Item::let_(name, number(value)), signature: Item::val(name, Ty::INT) }
    }

    fn function(name: Name, parameters: Vec<(&'static str, Ty)>, result: Ty, body: Expr) -> Self {
        let patterns = parameters.iter().map(|(name, ty)| Pattern::name(*name).typed(ty.clone()));
        let structure = Binding::function(name.clone(), patterns, body).typed(result.clone());
        let ty = Ty::function(parameters.into_iter().map(|(_, ty)| ty), result);
        Self { structure: structure.into(), signature: Item::val(name, ty) }
    }

    pub fn inlined(mut self) -> Self {
        if let ItemKind::Let(binding) = &mut self.structure.kind {
            binding.inline = true;
        }
        self
    }

    pub fn map(self, change: impl Fn(Item) -> Item) -> Self {
        Self { structure: change(self.structure), signature: change(self.signature) }
    }
}

/// A pointer to the module's own type.
pub fn this() -> Ty {
    pointer(Ty::name("t"))
}

/// A function of a pointer `p`, and of a value `v` if it has two parameters.
pub fn accessor(name: Name, parameters: Vec<Ty>, result: Ty, body: Expr) -> Member {
    Member::function(name, ["p", "v"].into_iter().zip(parameters).collect(), result, body)
}

/// `t`, `sizeof` and `alignof`; and the rest of the [`LAYOUT_MEMBERS`], which use them.
pub fn layout_members(pointee: Ty, layout: Layout) -> ([Member; 3], [Member; 3]) {
    let t = Item::type_("t", Some(pointee));
    let t = Member { structure: t.clone(), signature: t };
    let size = || Expr::name("sizeof").labelled("size");
    let align = || Expr::name("alignof").labelled("align");
    let function = |name: &'static str, parameters, body| {
        Member::function(name.into(), parameters, this(), body)
    };
    let [n, p, i] = ["n", "p", "i"].map(Expr::name);
    let functions = [
        function("make", vec![], Mem::make.call([size(), align()])),
        function("make_array", vec![("n", Ty::INT)], Mem::make_array.call([size(), align(), n])),
        function("nth", vec![("p", this()), ("i", Ty::INT)], Mem::nth.call([size(), p, i])),
    ];
    ([t, Member::int("sizeof", layout.size), Member::int("alignof", layout.align)], functions)
}
