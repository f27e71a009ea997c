//! The table `[binding]`, which holds a binding's options. The command line gives them their meaning.

use std::path::PathBuf;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Origin;
use crate::diagnostic::{Diagnostic, Position, Sources, Span, failure};

pub struct Binding {
    /// What its paths are relative to.
    pub folder: PathBuf,
    /// In the order of the text.
    pub settings: Vec<Setting>,
    /// The notes have nothing else.
    pub is_alone: bool,
}

pub struct Setting {
    pub key: String,
    pub span: Span,
    /// Each element of a list, or else the one value.
    pub values: Vec<(Value, Span)>,
    pub is_list: bool,
}

pub enum Value {
    Flag(bool),
    /// A string, or the digits of an integer.
    Text(String),
    Other,
}

impl Binding {
    pub fn read(origin: &Origin, sources: &Sources) -> Result<Option<Self>, Diagnostic> {
        let (mut found, mut is_alone) = (None, true);
        for (path, text) in origin.files()? {
            let file = sources.add(path, text).ok_or_else(|| failure("the notes are too large"))?;
            let span = |offset: usize| Span { at: file.start + offset as Position, call: 0 };
            let root = DeTable::parse(&file.text).map_err(|error| {
                Diagnostic::error(span(error.span().map_or(0, |at| at.start)), error.message())
            })?;
            let root = root.get_ref();
            let is_ours = |key: &str| matches!(key, "format" | "binding");
            is_alone &= root.keys().all(|key| is_ours(key.get_ref()));
            let Some(table) = root.get("binding") else { continue };
            let error = |message| Diagnostic::error(span(table.span().start), message);
            let entries = table.get_ref().as_table().ok_or_else(|| error("expected a table"))?;
            let setting = |(key, value): (&Spanned<_>, &Spanned<DeValue>)| {
                let list = value.get_ref().as_array();
                let values = list.map_or(std::slice::from_ref(value), |list| list).iter();
                Setting {
                    key: ToString::to_string(key.get_ref()),
                    span: span(key.span().start),
                    values: values
                        .map(|v| (Value::of(v.get_ref()), span(v.span().start)))
                        .collect(),
                    is_list: list.is_some(),
                }
            };
            let mut settings: Vec<_> = entries.iter().map(setting).collect();
            settings.sort_by_key(|setting| setting.span.at);
            if found.replace((file.path.with_file_name(""), settings)).is_some() {
                return Err(error("another file of these notes has `[binding]` already"));
            }
        }
        Ok(found.map(|(folder, settings)| Self { folder, settings, is_alone }))
    }
}

impl Value {
    fn of(value: &DeValue) -> Self {
        match value {
            DeValue::Boolean(flag) => Self::Flag(*flag),
            DeValue::String(text) => Self::Text(text.to_string()),
            DeValue::Integer(number) => Self::Text(number.to_string()),
            _ => Self::Other,
        }
    }
}
