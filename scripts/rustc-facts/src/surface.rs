//! The public items of a crate and their types, from rustdoc's JSON.

use std::collections::{BTreeMap, HashMap};

use serde_json::Value;

pub struct Surface {
    pub json: Value,
    /// The types of `core::ffi`, by name.
    pub c_types: HashMap<String, String>,
}

/// What `Self` and the parameters of an alias stand for.
type Bound<'a> = [(&'a str, String)];

/// By whether it is a value, and its name: the item's id, if the name is public.
type Names<'a> = BTreeMap<(bool, &'a str), Option<&'a Value>>;

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The name and the contents of a variant of one of the format's enums.
pub fn tagged(value: &Value) -> (&str, &Value) {
    let first = value.as_object().and_then(|object| object.iter().next());
    first.map_or((text(value), &Value::Null), |(tag, inner)| (tag, inner))
}

impl Surface {
    /// One that the crate itself defines.
    pub fn item(&self, id: &Value) -> Option<&Value> {
        self.json["index"].get(id.to_string()).filter(|item| item["crate_id"] == 0)
    }

    fn foreign_name(&self, id: &Value) -> &str {
        list(&self.json["paths"][id.to_string()]["path"]).last().map_or("", text)
    }

    fn kind(&self, id: &Value) -> &str {
        match self.item(id) {
            Some(item) => tagged(&item["inner"]).0,
            None if self.c_types.contains_key(self.foreign_name(id)) => "type_alias",
            None => "",
        }
    }

    /// The id of each item, under every path by which a user may seem to reach it.
    pub fn public_items(&self) -> Vec<(String, &Value)> {
        let mut items = Vec::new();
        self.walk(&[&self.json["root"]], "", &mut items);
        items
    }

    /// Goes through the last of the modules, which lies within the others.
    fn walk<'a>(&'a self, modules: &[&'a Value], prefix: &str, out: &mut Vec<(String, &'a Value)>) {
        for ((_, name), id) in self.exports(&modules[modules.len() - 1..]) {
            match id {
                Some(id) if self.kind(id) != "module" => out.push((format!("{prefix}{name}"), id)),
                Some(id) if !modules.contains(&id) => {
                    self.walk(&[modules, &[id]].concat(), &format!("{prefix}{name}::"), out)
                }
                _ => {}
            }
        }
    }

    /// The public names of the last module, to which globs have led from the others.
    fn exports<'a>(&'a self, modules: &[&'a Value]) -> Names<'a> {
        let (mut globbed, mut named) = (Names::new(), Names::new());
        let Some(module) = modules.last().and_then(|id| self.item(id)) else { return named };
        for child in list(&module["inner"]["module"]["items"]) {
            let Some(item) = self.item(child) else { continue };
            let is_public = matches!(text(&item["visibility"]), "public" | "default");
            let (name, id) = match item["inner"].get("use") {
                Some(import) if import["is_glob"] == true => {
                    if is_public && !modules.contains(&&import["id"]) {
                        globbed.extend(self.exports(&[modules, &[&import["id"]]].concat()));
                    }
                    continue;
                }
                Some(import) => (text(&import["name"]), &import["id"]),
                None => (text(&item["name"]), child),
            };
            let is_value = match self.kind(id) {
                "constant" | "function" | "static" => true,
                "module" | "struct" | "union" | "enum" | "type_alias" => false,
                _ => continue,
            };
            named.insert((is_value, name), is_public.then_some(id));
        }
        globbed.extend(named);
        globbed.retain(|_, id| id.is_some());
        globbed
    }

    /// A type with every alias resolved.
    pub fn spell(&self, ty: &Value, bound: &Bound) -> String {
        let (kind, inner) = tagged(ty);
        let spell = |ty: &Value| self.spell(ty, bound);
        let is_mutable = inner["is_mutable"] == true;
        match kind {
            "" => "()".into(),
            "primitive" if inner == "never" => "!".into(),
            "primitive" => text(inner).into(),
            "raw_pointer" if is_mutable => format!("*mut {}", spell(&inner["type"])),
            "raw_pointer" => format!("*const {}", spell(&inner["type"])),
            "borrowed_ref" if is_mutable => format!("&mut {}", spell(&inner["type"])),
            "borrowed_ref" => format!("&{}", spell(&inner["type"])),
            "array" => format!("[{};{}]", spell(&inner["type"]), text(&inner["len"])),
            "slice" => format!("[{}]", spell(inner)),
            "tuple" => format!("({})", Vec::from_iter(list(inner).iter().map(spell)).join(",")),
            "function_pointer" => "fn".into(),
            "generic" => {
                let known = bound.iter().find(|(name, _)| inner == name);
                known.map_or("_".into(), |(_, ty)| ty.clone())
            }
            "resolved_path" => {
                let arguments = list(&inner["args"]["angle_bracketed"]["args"]).iter();
                let types = arguments.filter_map(|argument| argument.get("type")).map(spell);
                self.named(&inner["id"], &Vec::from_iter(types))
            }
            _ => "_".into(),
        }
    }

    pub fn named(&self, id: &Value, arguments: &[String]) -> String {
        let item = self.item(id);
        if let Some(alias) = item.and_then(|item| item["inner"].get("type_alias")) {
            let parameters = list(&alias["generics"]["params"]).iter();
            let names =
                parameters.filter(|p| p["kind"].get("type").is_some()).map(|p| text(&p["name"]));
            return self
                .spell(&alias["type"], &Vec::from_iter(names.zip(arguments.iter().cloned())));
        }
        let name = item.map_or(self.foreign_name(id), |item| text(&item["name"]));
        match (self.c_types.get(name).filter(|_| item.is_none()), arguments.join(",").as_str()) {
            (Some(ty), _) => ty.clone(),
            (None, "") => name.into(),
            (None, "fn") if name == "Option" => "fn".into(),
            (None, arguments) => format!("{name}<{arguments}>"),
        }
    }

    pub fn signature(&self, signature: &Value) -> String {
        let inputs = list(&signature["inputs"]).iter().map(|input| self.spell(&input[1], &[]));
        let rest = (signature["is_c_variadic"] == true).then(|| "...".into());
        let inputs = Vec::from_iter(inputs.chain(rest)).join(",");
        format!("({inputs})->{}", self.spell(&signature["output"], &[]))
    }

    /// The name and type of each, in a struct or a union.
    pub fn public_fields(&self, record: &Value) -> Vec<(&str, String)> {
        let (_, inner) = tagged(&record["inner"]);
        let ids = [&inner["fields"], &inner["kind"]["plain"]["fields"], &inner["kind"]["tuple"]];
        let fields = ids.into_iter().flat_map(list).filter_map(|id| self.item(id));
        let bound = [("Self", text(&record["name"]).into())];
        let public = fields.filter(|field| field["visibility"] == "public");
        let spell = |field: &Value| self.spell(&field["inner"]["struct_field"], &bound);
        public.map(|field| (text(&field["name"]), spell(field))).collect()
    }
}
