//! Reads attributes, with `cfg` and `cfg_attr` applied.

use super::Reader;
use crate::diagnostic::Position;
use crate::model::Library;
use crate::symbol::Symbol;
use crate::syntax::ast::{Attributes, Literal, Repr, names_an_integer};
use crate::syntax::fault::{Fault, Parsed};
use crate::syntax::token::{Delimiter, Token, comma_separated, group, unwrapped};
use crate::syntax::{literal, split};
use crate::target::Platforms;

/// What a list of attributes says.
#[derive(Default)]
pub struct Header {
    /// The platforms that a `cfg` rules out.
    pub absent: Platforms,
    pub attributes: Option<Box<Attributes>>,
    pub paths: Vec<(Platforms, Symbol)>,
    pub macro_use: bool,
    pub macro_export: bool,
    pub lets_literals_wrap: bool,
    /// The attributes that a layout or a symbol depends on, if the source is being written down.
    pub transcript: String,
}

/// The attributes of rustc and its tools that change nothing for a binding.
const INERT: &[&str] = &[
    "automatically_derived",
    "bench",
    "clippy",
    "cold",
    "collapse_debuginfo",
    "coverage",
    "debugger_visualizer",
    "deny",
    "diagnostic",
    "feature",
    "ffi_const",
    "ffi_pure",
    "forbid",
    "global_allocator",
    "ignore",
    "instruction_set",
    "link_section",
    "macro_escape",
    "must_use",
    "naked",
    "no_implicit_prelude",
    "no_link",
    "no_std",
    "non_exhaustive",
    "optimize",
    "panic_handler",
    "rust_analyzer",
    "rustfmt",
    "rustfmt_skip",
    "should_panic",
    "stable",
    "target_feature",
    "track_caller",
    "unstable",
    "used",
];

const BUILT_IN_DERIVES: &[&str] =
    &["Clone", "Copy", "Debug", "Default", "Eq", "Hash", "Ord", "PartialEq", "PartialOrd"];

impl Header {
    fn attributes(&mut self) -> &mut Attributes {
        self.attributes.get_or_insert_default()
    }

    pub(super) fn attribute_macro(&self) -> Option<(Platforms, Symbol)> {
        self.attributes.as_ref()?.unknown
    }

    fn add_attribute_macro(&mut self, platforms: Platforms, name: Symbol) {
        self.attributes().unknown.get_or_insert((platforms, name)).0 |= platforms;
    }

    fn has_custom_derive(&self) -> bool {
        let mut derives = self.attributes.iter().flat_map(|attributes| &attributes.derives);
        derives.any(|name| !BUILT_IN_DERIVES.contains(&name.as_str()))
    }

    /// Whether a procedural macro sees the item, and so may define others beside it.
    pub(super) fn may_add_items(&self) -> bool {
        self.attribute_macro().is_some() || self.has_custom_derive()
    }
}

impl Reader<'_, '_> {
    /// Adds what is between the brackets of one attribute.
    pub fn attribute(&mut self, tokens: &[Token], at: Position, header: &mut Header) {
        let present = self.here.platforms - header.absent;
        self.on(present, |reader| {
            reader.meta(tokens, at, header).unwrap_or_else(|fault| reader.report(fault))
        });
    }

    fn meta(&mut self, tokens: &[Token], at: Position, header: &mut Header) -> Parsed<()> {
        let tokens = unwrapped(tokens);
        let (path, rest) = tokens.split_at(split::simple_path(tokens));
        let [first, ..] = path else { return Fault::at(at, "expected the name of an attribute") };
        let (at, platforms) = (first.at, self.here.platforms);
        let arguments = group(rest, Delimiter::Paren).map_or(&[][..], |(inside, _)| inside);
        let value = rest.split_first().filter(|(equals, _)| equals.is("=")).map(|(_, value)| value);
        let name = if first.is("::") || matches!(first.word(), "core" | "std") {
            &path[path.len() - 1]
        } else {
            first
        };
        if matches!(name.word(), "repr" | "link_name" | "link" | "no_mangle" | "export_name") {
            header.transcript.extend(self.transcribed(tokens).map(|text| format!("#[{text}]\n")));
        }
        match (name.word(), value) {
            ("cfg", _) => header.absent |= platforms - self.cfg(arguments, at)?,
            // Its cfg makes no difference then, even if only a build script could set it.
            ("cfg_attr", _) if comma_separated(arguments).skip(1).all(is_for_tools) => {}
            ("cfg_attr", _) => {
                let mut parts = comma_separated(arguments);
                let holds = self.predicate(parts.next().unwrap_or_default(), at)?;
                if holds.is_empty()
                    && arguments
                        .iter()
                        .any(|token| matches!(token.word(), "no_mangle" | "export_name"))
                {
                    let features = self.off_features(arguments);
                    self.pass.findings().exporting_features.extend(features);
                }
                self.on(holds, |reader| parts.for_each(|part| reader.attribute(part, at, header)));
            }
            ("unsafe", _) => self.meta(arguments, at, header)?,
            ("test", _) => header.absent |= platforms,
            ("doc", Some(value)) if self.keeps_docs() => {
                if let [line] = unwrapped(value) {
                    let docs = &mut header.attributes().docs;
                    docs.extend([literal::string(line)?.as_str(), "\n"]);
                }
            }
            ("deprecated", _) => {
                let note =
                    value.or_else(|| named(arguments, "note")).map(|note| self.text(note, at));
                header
                    .attributes()
                    .deprecated
                    .extend(note.unwrap_or_else(|| vec![(platforms, Symbol::default())]));
            }
            ("repr", _) => {
                for hint in comma_separated(arguments) {
                    header.attributes().reprs.extend(repr(hint, at)?.map(|repr| (platforms, repr)));
                }
            }
            ("default", _) => header.attributes().is_default |= platforms,
            ("no_mangle", _) => header.attributes().unmangled |= platforms,
            (word @ ("link_name" | "export_name" | "path"), Some(value)) => {
                if word == "export_name" {
                    header.attributes().unmangled |= platforms;
                }
                let texts = self.text(value, at);
                let unknown = texts.iter().fold(platforms, |left, (known, _)| left - *known);
                if !unknown.is_empty() {
                    header.add_attribute_macro(unknown, word.into());
                }
                match word {
                    "path" => header.paths.extend(texts),
                    _ => header.attributes().link_names.extend(texts),
                }
            }
            ("link", _) => {
                let string = |key| {
                    named(arguments, key).and_then(|value| literal::string(value.first()?).ok())
                };
                if let Some(name) = string("name") {
                    let (kind, modifiers) = (string("kind"), string("modifiers"));
                    let library = Library::new(&name, kind.as_deref(), modifiers.as_deref())
                        .or_else(|message| Fault::at(at, message))?;
                    header.attributes().libraries.push((platforms, library));
                }
            }
            ("link_ordinal", _) => {
                let Some(Literal::Int(ordinal @ ..=0xffff, _)) =
                    unwrapped(arguments).first().map(literal::literal).transpose()?
                else {
                    return Fault::at(at, "an ordinal is an integer of 16 bits");
                };
                header.attributes().link_names.insert(0, (platforms, format!("#{ordinal}").into()));
            }
            ("derive", _) => {
                let traits = comma_separated(arguments).filter_map(|path| path.last()?.name());
                header.attributes().derives.extend(traits);
            }
            ("inline", _) if arguments.iter().any(|token| token.word() == "never") => {
                header.attributes().never_inline = true
            }
            ("allow" | "warn" | "expect", _) => {
                header.lets_literals_wrap |=
                    arguments.iter().any(|token| token.word() == "overflowing_literals");
            }
            ("macro_use", _) => header.macro_use = true,
            ("macro_export", _) => header.macro_export = true,
            ("doc" | "inline", _) => {}
            (inert, _) if INERT.contains(&inert) => {}
            (internal, _) if internal.starts_with("rustc_") => {}
            // After a custom derive, an unknown attribute may be one of its helpers.
            _ if header.has_custom_derive() => {}
            _ => header
                .add_attribute_macro(platforms, path[path.len() - 1].name().unwrap_or_default()),
        }
        Ok(())
    }

    /// libc's comments are not ours to pass on.
    pub(super) fn keeps_docs(&self) -> bool {
        self.pass.krate.name != "libc" && self.pass.id != crate::syntax::CORE
    }
}

/// Whether an attribute speaks only to rustdoc, to lints or to a nightly compiler.
fn is_for_tools(attribute: &[Token]) -> bool {
    let [name, open, ..] = attribute else { return false };
    matches!(name.word(), "allow" | "warn" | "expect" | "deny" | "forbid" | "feature" | "doc")
        && open.opens(Delimiter::Paren)
        && attribute.iter().all(|token| token.word() != "overflowing_literals")
}

/// The value of `key = value` in a list.
fn named<'a>(arguments: &'a [Token], key: &str) -> Option<&'a [Token]> {
    comma_separated(arguments).find_map(|argument| match argument {
        [name, equals, value @ ..] if name.word() == key && equals.is("=") => {
            Some(unwrapped(value))
        }
        _ => None,
    })
}

fn repr(hint: &[Token], at: Position) -> Parsed<Option<Repr>> {
    let [name, rest @ ..] = hint else { return Fault::at(at, "expected a representation") };
    let bytes = || match group(rest, Delimiter::Paren).map(|(inside, _)| unwrapped(inside)) {
        Some([only])
            if let Literal::Int(n @ ..=0x2000_0000, None) = literal::literal(only)?
                && n.is_power_of_two() =>
        {
            Ok(n as u64)
        }
        _ => Fault::at(name.at, "an alignment must be a power of two, at most 2^29"),
    };
    Ok(Some(match name.word() {
        "Rust" => return Ok(None),
        "C" => Repr::C,
        "transparent" => Repr::Transparent,
        "packed" => Repr::Packed(if rest.is_empty() { 1 } else { bytes()? }),
        "align" => Repr::Align(bytes()?),
        int if names_an_integer(int) => Repr::Int(int.into()),
        _ => return Fault::at(name.at, "this representation is not known"),
    }))
}
