//! Reads lists of items, and hands syn those that hold no further list.

use syn::parse::Parse;

use super::{Call, Expansion, Header, Reader};
use crate::diagnostic::{Diagnostic, Position};
use crate::model::Library;
use crate::symbol::Symbol;
use crate::syntax::ast::{
    ANY_NAME, Generic, Item, ItemKind, Path, Root, Scope, Segment, Visibility,
};
use crate::syntax::convert::Converter;
use crate::syntax::fault::{Fault, Parsed};
use crate::syntax::macros::PARSING_COST;
use crate::syntax::token::{Delimiter, Fragment, Token, group, trees, unwrapped};
use crate::syntax::{bridge, depth, literal, split};
use crate::target::Platforms;

/// What a list of items stands in.
pub enum Context {
    Module,
    Extern { abi: Symbol, libraries: Vec<(Platforms, Library)> },
    Impl,
}

/// What an item is apart from its attributes and visibility.
pub struct Definition {
    pub name: Symbol,
    pub at: Position,
    pub generics: Box<[Generic]>,
    pub kind: ItemKind,
}

impl Definition {
    pub fn new(name: &Token, kind: ItemKind) -> Self {
        Self { name: name.name().unwrap_or_default(), at: name.at, generics: Box::default(), kind }
    }
}

/// An item's attributes and visibility.
pub(super) struct Start {
    pub header: Header,
    pub visibility: Visibility,
}

impl<'a, 'pool> Reader<'a, 'pool> {
    pub fn items(&mut self, mut tokens: &[Token], context: &Context, out: &mut Vec<Item>) {
        let mut header = Header::default();
        while let Some((inside, rest)) = split::inner_attribute(tokens) {
            self.attribute(inside, tokens[0].at, &mut header);
            if self.transcript.is_some()
                && inside.first().is_some_and(|first| first.word() == "cfg")
            {
                let features = self.off_features(inside);
                self.pass.findings().off_features.extend(features);
            }
            tokens = rest;
        }
        self.on(self.here.platforms - header.absent, |reader| {
            reader.here.lets_literals_wrap |= header.lets_literals_wrap;
            while !tokens.is_empty() && reader.fuel.0 > 0 {
                // If the item has no end, syn says what is wrong with it.
                let (item, rest) = tokens.split_at(split::item(tokens).unwrap_or(tokens.len()));
                reader.item(item, Header::default(), context, out);
                tokens = rest;
            }
        });
    }

    fn item(
        &mut self,
        mut tokens: &[Token],
        mut header: Header,
        context: &Context,
        out: &mut Vec<Item>,
    ) {
        let (at, whole) = (tokens[0].at, tokens);
        while let Some((inside, rest)) = split::outer_attribute(tokens) {
            self.attribute(inside, tokens[0].at, &mut header);
            tokens = rest;
        }
        if self.transcript.is_some()
            && !self.here.in_body
            && (self.here.platforms - header.absent).is_empty()
        {
            self.note_removal(&whole[..whole.len() - tokens.len()], tokens);
        }
        self.on(self.here.platforms - header.absent, |reader| {
            match group(tokens, Delimiter::Fragment(Fragment::Item)) {
                Some((inside, _)) => reader.item(inside, header, context, out),
                None if tokens.is_empty() => reader
                    .report(Fault { at, message: "expected an item after this attribute".into() }),
                None => {
                    reader.here.lets_literals_wrap |= header.lets_literals_wrap;
                    reader
                        .bare_item(tokens, header, context, out)
                        .unwrap_or_else(|fault| reader.report(fault));
                }
            }
        });
    }

    /// Notes the features that would bring an item back, if that may be or hold a function for C.
    fn note_removal(&self, attributes: &[Token], item: &[Token]) {
        let item = &item[split::visibility(item)..];
        let item = &item[usize::from(item.first().is_some_and(|first| first.word() == "unsafe"))..];
        let may_hold_functions = match item {
            [first, second, ..] if first.word() == "extern" => second.word() != "crate",
            [first, ..] => first.word() == "mod" || Call::take(item).is_some(),
            [] => false,
        };
        if may_hold_functions {
            let features = self.off_features(attributes);
            self.pass.findings().off_features.extend(features);
        }
    }

    /// An item without its attributes.
    fn bare_item(
        &mut self,
        whole: &[Token],
        header: Header,
        context: &Context,
        out: &mut Vec<Item>,
    ) -> Parsed<()> {
        let (visibility, tokens) = whole.split_at(split::visibility(whole));
        let start = Start { visibility: self.visibility(unwrapped(visibility)), header };
        let in_module = matches!(context, Context::Module);
        let safe =
            &tokens[usize::from(tokens.first().is_some_and(|first| first.word() == "unsafe"))..];
        if let Some((platforms, name)) = start.header.attribute_macro()
            && in_module
            && is_container(safe)
        {
            self.on(platforms, |reader| {
                let message =
                    format!("the items under `#[{name}]` are left out: OCrab cannot expand it");
                let warning = Diagnostic::skipped(reader.span(tokens[0].at), message);
                reader.leave_out(warning, tokens, context, out)
            });
            self.here.platforms -= platforms;
            if self.here.platforms.is_empty() {
                return Ok(());
            }
        } else if start.header.may_add_items() && !matches!(context, Context::Impl) {
            out.push(self.broken(ANY_NAME.into(), whole[0].at));
        }
        match safe {
            _ if let Some((call, _)) = Call::take(tokens) => self.item_macro(&call, context, out),
            [keyword, bang, name, _, body @ ..]
                if keyword.word() == "macro_rules" && bang.is("!") =>
            {
                self.define(name, &body[..safe[3].width() - 1], start.header.macro_export);
            }
            [keyword, name, rest @ ..]
                if in_module && keyword.word() == "mod" && name.name().is_some() =>
            {
                self.module(name, rest, start, out)?;
            }
            [keyword, rest @ ..]
                if in_module
                    && keyword.word() == "extern"
                    && let Some((abi, body)) = extern_block(rest) =>
            {
                let abi = abi.map_or(Ok("C".into()), literal::string)?;
                let libraries = start
                    .header
                    .attributes
                    .map(|attributes| attributes.libraries)
                    .unwrap_or_default();
                let context = Context::Extern { abi, libraries: self.link(libraries, keyword.at) };
                self.nested(
                    format_args!("{}extern {:?}", start.header.transcript, abi.as_str()),
                    |reader| reader.items(body, &context, out),
                );
            }
            [keyword, ..] if in_module && keyword.word() == "impl" => {
                self.implementation(tokens, start, out)?
            }
            [keyword, name, ..] if in_module && keyword.word() == "trait" => {
                self.transcribe(&start.header, whole);
                let kind = ItemKind::Trait(super::traits::declarations(tokens));
                out.push(self.finish(start, Definition::new(name, kind), Vec::new()));
                // Before 2018, a trait's methods may have unnamed parameters, which syn refuses.
                if self.pass.krate.edition > 2015 && !self.may_be_valid(tokens) {
                    self.convert(tokens, syn::ItemTrait::parse, |_, _| ())?;
                }
            }
            [] => return Fault::at(whole[whole.len() - 1].at, "expected an item"),
            _ if let Some(function) = self.deferred(tokens) => {
                out.push(self.finish(start, function, Vec::new()))
            }
            _ => {
                self.transcribe(&start.header, whole);
                self.leaf(tokens, start, context, out)?;
            }
        }
        Ok(())
    }

    /// An item that holds no list of items.
    fn leaf(
        &mut self,
        tokens: &[Token],
        mut start: Start,
        context: &Context,
        out: &mut Vec<Item>,
    ) -> Parsed<()> {
        if let Context::Extern { libraries, .. } = context
            && !libraries.is_empty()
        {
            start.header.attributes.get_or_insert_default().libraries.clone_from(libraries);
        }
        let outer = (std::mem::take(&mut self.scopes), self.scope.take());
        let definitions = match context {
            Context::Module => {
                self.convert_with(tokens, bridge::parse_item::<syn::Item>, |converter, item| {
                    converter.item(item)
                })
            }
            Context::Extern { abi, .. } => self.convert_with(
                tokens,
                bridge::parse_item::<syn::ForeignItem>,
                |converter, item| converter.foreign_item(item, *abi),
            ),
            Context::Impl => {
                self.convert(tokens, syn::ImplItem::parse, |converter, item| converter.member(item))
            }
        };
        let scopes = std::mem::replace(&mut self.scopes, outer.0);
        self.scope = outer.1;
        let mut definitions = match definitions {
            Ok(definitions) => definitions,
            Err(Fault { at, message }) if self.may_be_valid(tokens) => {
                let message = format!("this item is left out, as OCrab cannot parse it: {message}");
                self.leave_out(Diagnostic::skipped(self.span(at), message), tokens, context, out);
                return Ok(());
            }
            Err(fault) => {
                self.bind_defined_names(tokens, out);
                return Err(fault);
            }
        };
        let Some(last) = definitions.pop() else { return Ok(()) };
        // Only a `use` has several.
        for definition in definitions {
            let start = Start { visibility: start.visibility.clone(), header: Header::default() };
            out.push(self.finish(start, definition, Vec::new()));
        }
        out.push(self.finish(start, last, scopes));
        Ok(())
    }

    /// Parses tokens with syn, and converts the tree.
    pub fn convert<'t, S, T>(
        &mut self,
        tokens: &'t [Token],
        parse: impl FnOnce(syn::parse::ParseStream) -> syn::Result<S>,
        convert: impl for<'r> FnOnce(&mut Converter<'r, 't, 'a, 'pool>, &S) -> T,
    ) -> Parsed<T> {
        let parse = |tokens: &[Token], edition| bridge::parse(tokens, edition, parse);
        self.convert_with(tokens, parse, convert)
    }

    /// The same, given what makes a tree of tokens in an edition.
    fn convert_with<'t, S, T>(
        &mut self,
        tokens: &'t [Token],
        parse: impl FnOnce(&[Token], u16) -> Parsed<S>,
        convert: impl for<'r> FnOnce(&mut Converter<'r, 't, 'a, 'pool>, &S) -> T,
    ) -> Parsed<T> {
        self.fuel.burn(tokens.len() * PARSING_COST, self.here.call)?;
        let (outer, inner) = (self.here.nesting, depth::check(tokens, self.here.nesting)?);
        let tree = parse(tokens, self.pass.krate.edition)?;
        self.here.nesting = inner;
        let converted = convert(&mut Converter { reader: self, tokens }, &tree);
        self.here.nesting = outer;
        Ok(converted)
    }

    fn item_macro(&mut self, call: &Call, context: &Context, out: &mut Vec<Item>) {
        self.expand(call, &mut |reader, expansion| match expansion {
            Expansion::Tokens(tokens) => reader.items(tokens, context, out),
            Expansion::Builtin if call.name == "global_asm" => {}
            Expansion::Builtin
                if call.name == "thread_local"
                    && call.arguments.iter().all(|token| token.word() != "pub") =>
            {
                reader.bind_defined_names(call.arguments, out)
            }
            Expansion::Builtin => {
                let reason = match call.name.as_str() {
                    "thread_local" => "it has no OCaml form",
                    "include" => "the file's name is not known",
                    _ => "it is no `macro_rules` macro that OCrab can find",
                };
                let message = format!("the items of `{}!` are left out: {reason}", call.name);
                let mut warning = Diagnostic::skipped(reader.span(call.token().at), message);
                if call.name == "include" && reader.pass.krate.unrun_script.is_some() {
                    warning =
                        warning.help("the build script may give it; --build-script runs that");
                }
                reader.leave_out(warning, call.arguments, context, out);
            }
            Expansion::Failed if matches!(context, Context::Impl) => {}
            Expansion::Failed => out.push(reader.broken(ANY_NAME.into(), call.token().at)),
        });
    }

    fn visibility(&self, tokens: &[Token]) -> Visibility {
        let [_, open, inside @ ..] = tokens else {
            return if tokens.is_empty() { Visibility::Private } else { Visibility::Public };
        };
        let names = inside.iter().filter(|token| token.word() != "in").filter_map(Token::name);
        let segments = names.map(|name| Segment { name, arguments: Box::default() }).collect();
        Visibility::Within(Box::new(Path {
            root: Root::Relative,
            segments,
            span: self.span(open.at),
            mark: open.mark,
        }))
    }

    pub(super) fn finish(&self, start: Start, definition: Definition, scopes: Vec<Scope>) -> Item {
        Item {
            name: definition.name,
            span: self.span(definition.at),
            platforms: self.here.platforms,
            visibility: start.visibility,
            attributes: start.header.attributes,
            generics: definition.generics,
            kind: definition.kind,
            scopes: scopes.into(),
            in_focus: self.here.in_focus,
            lets_literals_wrap: self.here.lets_literals_wrap,
        }
    }
}

/// Whether an item holds others that a binding needs. Any other item keeps its own attributes.
fn is_container(item: &[Token]) -> bool {
    match item.first().map_or("", Token::word) {
        "mod" => true,
        "extern" => extern_block(&item[1..]).is_some(),
        "impl" => trees(item).all(|tree| tree[0].word() != "for"),
        _ => Call::take(item).is_some(),
    }
}

/// The ABI and the body of the block that follows `extern`, if one does.
fn extern_block(tokens: &[Token]) -> Option<(Option<&Token>, &[Token])> {
    let last = trees(tokens).last()?;
    let (body, _) = group(last, Delimiter::Brace)?;
    match unwrapped(&tokens[..tokens.len() - last.len()]) {
        [] => Some((None, body)),
        [abi] => Some((Some(abi), body)),
        _ => None,
    }
}
