//! Fits the notes on families, records and handles.

use super::scope::{Fitted, Index, Miss, Scope, Space, first_present, misfit};
use super::slots::Slots;
use crate::model::{Item, Type};
use crate::notes::interface::{self, Carrier, ModuleKind, Record, Sequence, Shape, Slot, Usage};
use crate::notes::names::{Names, is_pattern, matches, stem};
use crate::notes::syntax::{self, Kind, Mode, On, Role, Word};
use crate::symbol::Symbol;
use crate::target::{Cases, Platforms};

impl Index<'_> {
    pub fn module(
        &self,
        On { platforms, value: module }: &On<syntax::Module>,
    ) -> interface::Module {
        let mut platforms = *platforms & self.platforms;
        let kind = match &module.kind {
            syntax::ModuleKind::Family { is_flags, members, prefix, closed } => {
                let own = format!("{}_", module.name.text.to_uppercase());
                let member = |name: Symbol| {
                    let pattern = members.matched_by(name).filter(|word| is_pattern(word));
                    let stem = pattern
                        .map(|pattern| stem(pattern.as_str()))
                        .filter(|stem| stem.ends_with('_'));
                    let prefixes = match prefix {
                        Some(prefix) => [Some(prefix.as_str()), None],
                        None => [Some(own.as_str()), stem],
                    };
                    let short = prefixes
                        .into_iter()
                        .flatten()
                        .find_map(|prefix| name.as_str().strip_prefix(prefix));
                    let short = short.filter(|short| short.starts_with(char::is_alphabetic));
                    (
                        short.map_or(name, Symbol::from),
                        name,
                        self.values(platforms, name, *is_flags),
                    )
                };
                let names = if platforms.is_empty() {
                    Vec::new()
                } else {
                    self.matching(Space::Constant, members)
                };
                let found: Vec<_> = names
                    .into_iter()
                    .map(member)
                    .filter(|(.., values)| !values.is_empty())
                    .collect();
                // Two that would have one name keep their prefixes.
                let is_unique = |short: Symbol| {
                    found.iter().filter(|(other, ..)| other.eq_ignore_ascii_case(&short)).count()
                        == 1
                };
                let members = found.iter().map(|(short, name, values)| {
                    (if is_unique(*short) { *short } else { *name }, values.clone())
                });
                ModuleKind::Family {
                    is_flags: *is_flags,
                    closed: *closed,
                    members: members.collect(),
                }
            }
            syntax::ModuleKind::Record { c, fields, only, rest } => {
                let cases = self.fit(platforms, |scope| scope.record_of(*c, fields, *only, *rest));
                platforms = cases.platforms();
                if !platforms.is_empty() {
                    self.check_field_names(*c, fields);
                }
                ModuleKind::Record(cases)
            }
            syntax::ModuleKind::Opaque { c, .. } => {
                let exists = |scope: Scope| c.map_or(Ok(()), |c| scope.named_type(c).map(drop));
                platforms = self.fit(platforms, exists).platforms();
                ModuleKind::Opaque
            }
            syntax::ModuleKind::Handle(handle) => {
                let cases = self.fit(platforms, |scope| {
                    let is_pointer = scope.scalar(scope.handle_type(handle)?)
                        == Some(interface::Scalar::Pointer);
                    handle.parent.map(|parent| scope.handle(parent)).transpose()?;
                    if let Some(word) = handle.close.or(handle.parent).filter(|_| handle.is_static)
                    {
                        return misfit(word.span, "a static handle has no `close` and no `parent`");
                    }
                    let close = handle.close.map(|close| scope.unary(close)).transpose()?;
                    let (close, parent) =
                        (close.map(|(callee, _)| callee), handle.parent.map(|parent| parent.text));
                    Ok(interface::Handle {
                        close,
                        parent,
                        shared: handle.shared,
                        is_static: handle.is_static,
                        refuses_null: is_pointer && !handle.may_be_null,
                    })
                });
                platforms = cases.platforms();
                ModuleKind::Handle(cases)
            }
        };
        interface::Module {
            name: module.name.text,
            span: module.name.span,
            doc: module.doc.clone(),
            hidden: module.hidden,
            platforms,
            kind,
        }
    }

    /// A constant's values. Flags have no sign, so that they agree with a field of any.
    pub fn values(&self, platforms: Platforms, name: Symbol, is_flags: bool) -> Cases<i64> {
        self.fit(platforms, |scope| {
            let (int, bits) = scope.constant(name).ok_or(Miss::Absent)?;
            Ok(if is_flags { bits as i64 } else { int.extend(bits) as i64 })
        })
    }

    /// Reports the names that are a field on no platform.
    fn check_field_names(&self, c: Word, fields: &[(Names, Vec<Role>)]) {
        let names = |scope: Scope| {
            let record = scope.record(scope.named_type(c)?);
            Ok(record
                .into_iter()
                .flat_map(|record| &record.fields)
                .map(|field| field.name)
                .collect::<Vec<_>>())
        };
        let known: Vec<_> =
            self.fit(self.platforms, names).into_iter().flat_map(|(_, names)| names).collect();
        for (names, roles) in fields {
            let places = |word: Word| roles.iter().map(move |role| role.place.unwrap_or(word));
            for &word in &names.words {
                let first = |place: Word| place.text.as_str().split('.').next().unwrap_or_default();
                if !places(word).any(|place| known.iter().any(|name| matches(first(place), name))) {
                    self.report_unknown(word, "such field", &known);
                }
            }
        }
    }
}

impl Scope<'_> {
    fn record_of(
        self,
        c: Word,
        rules: &[(Names, Vec<Role>)],
        only: bool,
        rest: bool,
    ) -> Fitted<Record> {
        let ty = self.named_type(c)?;
        let Some(record) = self.record(ty) else {
            return misfit(c.span, format!("`{ty}` is not a struct"));
        };
        let word = |text| Word { text, span: c.span };
        // Named fields come in the order of the notes, which is the same on every platform.
        let mut names = indexmap::IndexSet::new();
        for rule in rules.iter().flat_map(|(names, _)| &names.words) {
            let own = record
                .fields
                .iter()
                .map(|field| field.name)
                .filter(|name| matches(&rule.text, name));
            names.extend(own.chain((!is_pattern(&rule.text)).then_some(rule.text)));
        }
        let others = record
            .fields
            .iter()
            .filter(|field| field.public && !field.name.starts_with('_') && !only);
        let names = others.map(|field| field.name).chain(names).collect::<indexmap::IndexSet<_>>();

        let mut slots = Slots::new(self, false);
        for name in names {
            let rule =
                rules.iter().filter_map(|(names, roles)| Some((names.precedence(name)?, roles)));
            let roles = rule.max_by_key(|(precedence, _)| *precedence).map(|(_, roles)| &roles[..]);
            let default = [Role::new(c.span, Kind::Default)];
            let added = first_present(roles.unwrap_or(&default), |role| {
                let (offset, ty) =
                    self.field(ty, role.place.unwrap_or(word(name))).ok_or(Miss::Absent)?;
                if role.kind == Kind::Skip {
                    return Ok(());
                } else if role.kind == Kind::Default && ty.pointee().is_some()
                    || role.mode != Mode::Plain
                {
                    return misfit(role.span, "a record's field needs a plain role of a value");
                }
                let name = name.rsplit('.').next().unwrap_or_default();
                slots.add(name.into(), role, ty, Carrier::Field { parent: None, offset })?;
                match slots.slots.last().is_some_and(is_plain_data) {
                    true => Ok(()),
                    false => misfit(role.span, "a record's field cannot have this role"),
                }
            });
            if let (Err(Miss::Misfit(error)), Some(_)) = (added, roles) {
                return Err(Miss::Misfit(error));
            }
        }
        let fields = slots.finish(None)?;
        if !rest && !fields.iter().any(|field| field.usage.shape().is_some()) {
            return misfit(c.span, "this record has no field");
        } else if rest && self.holds_pointer(ty) {
            return misfit(c.span, "`rest` cannot carry a struct that holds a pointer");
        }
        Ok(Record { size: record.layout.size, fields, rest })
    }

    fn holds_pointer(self, ty: Type) -> bool {
        match ty.peeled() {
            Type::Array(element, _) => self.holds_pointer(*element),
            Type::Record(path) => match &self.index.model.type_entry(self.witness, path).item {
                Item::Record(record) => {
                    record.fields.iter().any(|field| self.holds_pointer(field.ty))
                }
                _ => false,
            },
            _ => self.scalar(ty) == Some(interface::Scalar::Pointer),
        }
    }
}

fn is_plain_data(slot: &Slot) -> bool {
    match &slot.usage {
        Usage::Length { indirect, .. } => !indirect,
        Usage::Fixed(..) => true,
        Usage::Input { shape, .. } => !matches!(innermost(shape), Shape::Handle(..) | Shape::Any),
        _ => false,
    }
}

/// What is behind a shape's pointers, and in its arrays.
pub fn innermost(shape: &Shape) -> &Shape {
    match shape.content() {
        Shape::Sequence(Sequence::Elements { element, .. }, _) => innermost(element),
        content => content,
    }
}
