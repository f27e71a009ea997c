//! Arranges the sections of a library into compilation units.

use std::collections::BTreeMap;
use std::ops::Bound::{Included, Unbounded};

use ocaml_ast::{Attribute, Doc, Expr, Item, ItemKind, Module};

use super::names::spelling;
use super::piece::{Marked, Place, Section, Side};
use super::{Arrangement, Form, Lowering};
use crate::target::Platforms;

pub type Text = Vec<Marked>;

/// A compilation unit. Its texts need the runtime's modules in scope.
#[derive(Default)]
pub struct Unit {
    /// As a module. The library's own unit comes last.
    pub name: String,
    pub ml: Option<Text>,
    pub mli: Option<Text>,
}

pub struct Library {
    pub units: Vec<Unit>,
    pub c: Text,
}

/// The texts of each section, by their scope.
struct Sections<'a> {
    lowering: &'a Lowering<'a>,
    texts: BTreeMap<(Section, Side), BTreeMap<&'static str, Text>>,
}

impl Lowering<'_> {
    /// The module that holds a section, unless the library's own does.
    pub(super) fn unit(&self, section: Section) -> Option<String> {
        let name = match section {
            Section::Support | Section::Stubs => "stubs".into(),
            Section::Integers => "integers".into(),
            Section::Pointees => "types".into(),
            _ if self.arrangement == Arrangement::Flat => return None,
            Section::Aliases => "types".into(),
            Section::Storage | Section::Code | Section::Initial => "code".into(),
            Section::Modules(home) => format!("types_{home}"),
            Section::Types => return None,
            Section::Values(form) => form.module()?.to_lowercase(),
        };
        Some(self.unit_named(&name))
    }

    pub fn unit_named(&self, name: &str) -> String {
        match self.arrangement {
            Arrangement::Flat => format!("Ocrab_{name}"),
            Arrangement::Units => format!("{}__{name}", spelling::capital(&self.library)),
        }
    }

    /// The path of something that a section defines, from outside its unit.
    pub(super) fn qualified(&self, section: Section, name: &str) -> String {
        self.unit(section).map_or_else(|| name.into(), |unit| format!("{unit}.{name}"))
    }

    pub(super) fn arrange(&self, texts: impl Iterator<Item = (Place, Marked)>) -> Library {
        let mut sections = Sections { lowering: self, texts: BTreeMap::new() };
        let mut by_place = rustc_hash::FxHashMap::<_, Text>::default();
        for (place, text) in texts {
            by_place.entry((place.section, place.side, place.scope)).or_default().push(text);
        }
        for ((section, side, scope), text) in by_place {
            sections.texts.entry((section, side)).or_default().insert(scope.as_str(), text);
        }
        let c = sections.take(&[Section::Support, Section::Stubs], Side::C);
        let units = match self.arrangement {
            Arrangement::Flat => vec![sections.flat()],
            Arrangement::Units => sections.units(),
        };
        Library { units, c }
    }
}

impl Sections<'_> {
    fn units(mut self) -> Vec<Unit> {
        let homes = self.texts.keys().filter(|key| matches!(key, (Section::Modules(_), Side::Ml)));
        let forms = Form::ALL[1..].iter().map(|&form| Section::Values(form));
        let interfaced: Vec<_> =
            [Section::Integers].into_iter().chain(homes.map(|key| key.0)).chain(forms).collect();
        let name =
            |sections: &Self, section| sections.lowering.unit(section).expect("it has a unit");
        let types = name(&self, Section::Pointees);
        let opening = self.everywhere(&[ItemKind::OpenShadowing(types.clone().into()).into()]);
        let opened = |text: Text| Some([opening.clone()].into_iter().chain(text).collect());
        let mut units = vec![Unit {
            name: types,
            ml: None,
            mli: Some(self.take(&[Section::Pointees, Section::Aliases], Side::Mli)),
        }];
        let main = Unit {
            name: spelling::capital(&self.lowering.library),
            ml: opened(self.exports(Side::Ml, "")),
            mli: opened(self.exports(Side::Mli, "")),
        };
        for sections in [
            &[Section::Support, Section::Stubs][..],
            &[Section::Storage, Section::Code, Section::Initial],
        ] {
            units.push(Unit {
                name: name(&self, sections[0]),
                ml: opened(self.take(sections, Side::Ml)),
                mli: None,
            });
        }
        for section in interfaced {
            let [ml, mli] = [Side::Ml, Side::Mli].map(|side| self.nested(section, side, ""));
            if !ml.is_empty() {
                units.push(Unit { name: name(&self, section), ml: opened(ml), mli: opened(mli) });
            }
        }
        units.push(main);
        units
    }

    fn flat(mut self) -> Unit {
        let [ml, mli] = [Side::Ml, Side::Mli].map(|side| {
            let mut text = self.submodule(&[Section::Pointees], side);
            if !text.is_empty() {
                let name = self.lowering.unit(Section::Pointees).expect("it has a unit");
                text.push(self.everywhere(&[ItemKind::OpenShadowing(name.into()).into()]));
            }
            text.extend(self.take(&[Section::Aliases], side));
            text.extend(self.submodule(&[Section::Integers], side));
            text.extend(self.submodule(&[Section::Support, Section::Stubs], side));
            let modules = Section::Modules(Default::default());
            text.extend(
                self.take(&[Section::Storage, Section::Code, Section::Initial, modules], side),
            );
            text.extend(self.exports(side, ""));
            Some(text)
        });
        Unit { name: spelling::capital(&self.lowering.library), ml, mli }
    }

    fn take(&mut self, sections: &[Section], side: Side) -> Text {
        sections.iter().flat_map(|&section| self.take_scope(section, side, "")).collect()
    }

    fn take_scope(&mut self, section: Section, side: Side, scope: &str) -> Text {
        self.texts
            .get_mut(&(section, side))
            .and_then(|scopes| scopes.remove(scope))
            .unwrap_or_default()
    }

    fn submodule(&mut self, sections: &[Section], side: Side) -> Text {
        let name = self.lowering.unit(sections[0]).expect("it has a unit");
        enclosed(module(&name, side), 0, indented(self.take(sections, side)))
    }

    /// The modules directly in a scope that hold something of the sections.
    fn children(&self, sections: &[Section], side: Side, scope: &str) -> Vec<&'static str> {
        let all = sections.iter().filter_map(|&section| self.texts.get(&(section, side)));
        let inner = all.flat_map(|scopes| {
            scopes
                .range::<str, _>((Included(scope), Unbounded))
                .map_while(|(&it, _)| it.strip_prefix(scope))
        });
        let names: std::collections::BTreeSet<_> =
            inner.filter_map(|rest| Some(rest.split_once('.')?.0)).collect();
        let mut names = Vec::from_iter(names);
        // The others' code may name the runtime's modules, which these would hide.
        names.sort_by_key(|&name| (name == "Call", name == "Mem"));
        names
    }

    /// A scope of one section, with the scopes in it.
    fn nested(&mut self, section: Section, side: Side, scope: &str) -> Text {
        let mut text = self.take_scope(section, side, scope);
        for child in self.children(&[section], side, scope) {
            let inner = self.nested(section, side, &format!("{scope}{child}."));
            text.extend(enclosed(module(child, side), indent(scope), inner));
        }
        text
    }

    /// What users see of a scope.
    fn exports(&mut self, side: Side, scope: &str) -> Text {
        let plain = Section::Values(Form::Plain);
        let mut text = self.take_scope(plain, side, scope);
        for form in Form::ALL {
            text.extend(self.form(form, side, scope));
        }
        for child in self.children(&[Section::Types, plain], side, scope) {
            let inner = self.exports(side, &format!("{scope}{child}."));
            text.extend(enclosed(module(child, side), indent(scope), inner));
        }
        // A type's module may have the name of one that the values' code uses.
        let types = self.take_scope(Section::Types, side, scope);
        text.splice(if side == Side::Ml { text.len()..text.len() } else { 0..0 }, types);
        text
    }

    fn form(&mut self, form: Form, side: Side, scope: &str) -> Text {
        let (section, Some(name)) = (Section::Values(form), form.module()) else {
            return Text::new();
        };
        let doc = (side == Side::Mli).then(|| Doc::text(form.summary()));
        let Some(unit) = self.lowering.unit(section) else {
            return enclosed(
                module(name, side).doc(doc),
                indent(scope),
                indented(self.take_scope(section, side, scope)),
            );
        };
        let Some(scopes) = self.texts.get(&(section, side)) else { return Text::new() };
        let platforms = if scope.is_empty() {
            self.lowering.model.platforms
        } else {
            platforms(scopes.get(scope).map_or(&[], |it| it))
        };
        let path = format!("{unit}.{scope}");
        let alias =
            Item::module(name, Module::name(path.trim_end_matches('.').to_owned())).doc(doc);
        let text = section.at(side).within(scope.into()).print(&[alias]);
        Vec::from_iter((!platforms.is_empty()).then_some(Marked { platforms, text }))
    }

    fn everywhere(&self, items: &[Item]) -> Marked {
        let text = Section::Code.at(Side::Ml).print(items) + "\n";
        Marked { platforms: self.lowering.model.platforms, text }
    }
}

/// Generated code names what is deprecated, and has definitions, `open`s and `rec`s that only some
/// platforms use.
pub fn quiet() -> [Item; 2] {
    [("warning", "-32-34-39-60-66-69"), ("alert", "-deprecated")].map(|(name, setting)| {
        ItemKind::Attribute(Attribute::with(name, Expr::string(setting))).into()
    })
}

fn module(name: &str, side: Side) -> Item {
    let body = if side == Side::Ml { Module::Struct } else { Module::Sig };
    Item::module(name.to_owned(), body(Vec::new()))
}

fn indent(scope: &str) -> usize {
    2 * scope.matches('.').count()
}

fn platforms(text: &[Marked]) -> Platforms {
    text.iter().fold(Platforms::NONE, |all, it| all | it.platforms)
}

/// The module, on the platforms where it is not empty.
fn enclosed(empty: Item, indent: usize, mut inner: Text) -> Text {
    let platforms = platforms(&inner);
    if !platforms.is_empty() {
        let (opening, closing) = ocaml_ast::print_around(&empty, indent);
        inner.insert(0, Marked { platforms, text: opening });
        inner.push(Marked { platforms, text: closing });
    }
    inner
}

fn indented(mut text: Text) -> Text {
    text.iter_mut().for_each(|it| it.text = indent_lines(&it.text));
    text
}

/// No string in the text may span lines.
pub fn indent_lines(text: &str) -> String {
    text.split_inclusive('\n')
        .flat_map(|line| [if line == "\n" { "" } else { "  " }, line])
        .collect()
}
