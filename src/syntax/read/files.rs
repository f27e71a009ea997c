//! Finds and reads the files of modules and of `include!`.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::{fs, io};

use super::{Context, Header, Location, Reader};
use crate::diagnostic::Position;
use crate::limits;
use crate::symbol::Symbol;
use crate::syntax::ast::{ANY_NAME, Item};
use crate::syntax::fault::{Fault, Parsed};
use crate::syntax::token::Token;
use crate::syntax::{c_types, lexer};

/// The items of a module, which another thread may still be reading.
pub type Items = Arc<OnceLock<Vec<Item>>>;

impl Reader<'_, '_> {
    pub(super) fn root(&mut self) -> Vec<Item> {
        let krate = self.pass.krate;
        if krate.is_proc_macro {
            return vec![self.broken(ANY_NAME.into(), 0)];
        }
        self.location = self.location_of(krate.root.clone());
        let text = krate.text.clone().map_or_else(|| self.read(&krate.root, 0), Ok);
        self.file_items(text).unwrap_or_default()
    }

    /// `mod name { ... }`
    pub(super) fn inline_module(
        &mut self,
        name: Symbol,
        path: Option<Symbol>,
        body: &[Token],
    ) -> Items {
        let outer = self.location.clone();
        let folder = path.map_or_else(
            || outer.modules.join(name.as_str()),
            |path| outer.paths.join(path.as_str()),
        );
        self.location = Arc::new(Location {
            file: outer.file.clone(),
            modules: folder.clone(),
            paths: folder,
            outer: Some(outer.clone()),
        });
        let mut items = Vec::new();
        self.items(body, &Context::Module, &mut items);
        self.location = outer;
        Arc::new(items.into())
    }

    /// `mod name;`. Another thread reads it, unless what follows needs its macros.
    pub(super) fn file_module(
        &mut self,
        name: Symbol,
        path: Option<Symbol>,
        at: Position,
        header: &Header,
    ) -> Parsed<Items> {
        let location = match path {
            Some(path) => self.named_file(self.location.paths.join(path.as_str()), at)?,
            None => self.conventional_file(name, at)?,
        };
        let (pass, here, macros, items) =
            (self.pass, self.here, self.macros.clone(), Items::default());
        let slot = items.clone();
        let read = move |reader: &mut Reader| {
            let text = reader.read(&reader.location.file, at);
            reader.file_items(text).map(|items| slot.set(items));
        };
        if header.macro_use || self.transcript.is_some() {
            let outer = std::mem::replace(&mut self.location, location);
            read(self);
            (self.location, self.here) = (outer, here);
        } else {
            self.pool.spawn(move |pool| read(&mut Reader::new(pass, pool, here, macros, location)));
        }
        Ok(items)
    }

    pub(super) fn include(
        &mut self,
        path: &str,
        at: Position,
        read: impl FnOnce(&mut Self, &[Token]),
    ) -> Parsed<()> {
        let location = self.named_file(self.location.file.with_file_name(path), at)?;
        let text = self.read(&location.file, at)?;
        let outer = std::mem::replace(&mut self.location, location);
        let done = self.tokens(text).map(|tokens| read(self, &tokens));
        self.location = outer;
        done
    }

    pub(super) fn include_text(&self, path: &str, at: Position) -> Parsed<String> {
        self.read(&self.location.file.with_file_name(path), at)
    }

    pub(super) fn include_bytes(&self, path: &str, at: Position) -> Parsed<Vec<u8>> {
        read_bytes(&self.location.file.with_file_name(path), at)
    }

    fn file_items(&mut self, text: Parsed<String>) -> Option<Vec<Item>> {
        let tokens =
            text.and_then(|text| self.tokens(text)).map_err(|fault| self.report(fault)).ok()?;
        let mut items = Vec::new();
        self.items(&tokens, &Context::Module, &mut items);
        Some(items)
    }

    /// Enters the current location's file.
    fn tokens(&mut self, text: String) -> Parsed<Vec<Token>> {
        let path = &self.location.file;
        self.here.call = 0;
        self.here.in_focus =
            self.pass.krate.focus.as_ref().is_some_and(|focus| is_same_file(focus, path));
        if self.here.in_focus {
            self.pass.findings().focus_platforms |= self.here.platforms;
        }
        let Some(file) = self.pass.sources.add(path.clone(), text) else {
            return Fault::at(0, "the source is larger than 4 GiB");
        };
        let tokens = lexer::lex(&file, self.keeps_docs())?;
        if self.pass.krate.is_lone_file && c_types::needs_libc(&tokens) {
            self.mention("libc".into());
        }
        self.fuel.0 += tokens.len() as u64 * limits::EXPANSION_WORK_PER_TOKEN;
        Ok(tokens)
    }

    fn read(&self, path: &Path, at: Position) -> Parsed<String> {
        String::from_utf8(read_bytes(path, at)?).or_else(|error| {
            let valid = error.utf8_error().valid_up_to();
            let file = self
                .pass
                .sources
                .add(path.to_owned(), String::from_utf8_lossy(error.as_bytes()).into_owned());
            Fault::at(
                file.map_or(at, |file| file.start + valid as Position),
                "this file is not UTF-8",
            )
        })
    }

    fn conventional_file(&self, name: Symbol, at: Position) -> Parsed<Arc<Location>> {
        let folder = self.location.modules.join(name.as_str());
        let (plain, nested) = (folder.with_extension("rs"), folder.join("mod.rs"));
        let both = format_args!("{} or {}", plain.display(), nested.display());
        match (plain.is_file(), nested.is_file()) {
            (false, false) => {
                Fault::at(at, format!("the module `{name}` has no file: expected {both}"))
            }
            (true, true) => {
                Fault::at(at, format!("the module `{name}` has two files: remove {both}"))
            }
            (false, true) => Ok(self.location_of(nested)),
            (true, false) => {
                let (paths, outer) = (self.location.modules.clone(), Some(self.location.clone()));
                Ok(Arc::new(Location { file: plain, modules: folder, paths, outer }))
            }
        }
    }

    /// Only a file that is named outright can be met again.
    fn named_file(&self, file: PathBuf, at: Position) -> Parsed<Arc<Location>> {
        let real = file
            .canonicalize()
            .or_else(|error| Fault::at(at, format!("cannot read {}: {error}", file.display())))?;
        let mut outer =
            std::iter::successors(Some(&*self.location), |location| location.outer.as_deref());
        if outer.any(|location| {
            location.file.file_name() == file.file_name() && is_same_file(&location.file, &real)
        }) {
            return Fault::at(at, format!("{} would contain itself", file.display()));
        }
        let mut findings = self.pass.findings();
        let readings = findings.readings.entry(real).or_default();
        *readings += 1;
        if *readings > limits::READINGS {
            return Fault::at(
                at,
                format!("this file is read more than {} times", limits::READINGS),
            );
        }
        Ok(self.location_of(file))
    }

    /// That of a file whose modules lie beside it.
    fn location_of(&self, file: PathBuf) -> Arc<Location> {
        let folder = file.with_file_name("");
        Arc::new(Location {
            file,
            modules: folder.clone(),
            paths: folder,
            outer: Some(self.location.clone()),
        })
    }
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

fn read_bytes(path: &Path, at: Position) -> Parsed<Vec<u8>> {
    read_bounded(path)
        .or_else(|error| Fault::at(at, format!("cannot read {}: {error}", path.display())))
}

fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    let file = fs::File::open(path)?;
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(limits::FILE_BYTES) as usize + 1);
    if file.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > limits::FILE_BYTES {
        return Err(io::Error::other(format!(
            "it is larger than {} MiB",
            limits::FILE_BYTES >> 20
        )));
    }
    Ok(bytes)
}
