//! Turns each `<topic>.toml` into a struct, and each of its keys into a method.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    fs,
    path::Path,
};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(untagged)]
enum Message {
    Plain(String),
    /// Danish and English both use the singular for exactly one.
    Plural {
        one: String,
        other: String,
    },
}

impl Message {
    fn placeholders(&self) -> BTreeSet<&str> {
        fn names(form: &str) -> impl Iterator<Item = &str> {
            form.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
        }
        match self {
            Self::Plain(form) => names(form).collect(),
            Self::Plural { one, other } => {
                names(one).chain(names(other)).chain(["count"]).collect()
            }
        }
    }

    fn expression(&self) -> String {
        let string = |form: &str| match form.contains('{') {
            true => format!("format!({form:?})"),
            false => format!("String::from({form:?})"),
        };
        match self {
            Self::Plain(form) if self.placeholders().is_empty() => format!("{form:?}"),
            Self::Plain(form) => string(form),
            Self::Plural { one, other } => {
                format!("if count == 1 {{ {} }} else {{ {} }}", string(one), string(other))
            }
        }
    }
}

fn read(path: &Path) -> Result<BTreeMap<String, Message>> {
    let read = || -> Result<_> { Ok(basic_toml::from_str(&fs::read_to_string(path)?)?) };
    read().with_context(|| format!("cannot read {}", path.display()))
}

fn topics(folder: &Path) -> Result<BTreeSet<String>> {
    let mut topics = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name();
        topics.extend(name.to_string_lossy().strip_suffix(".toml").map(str::to_owned));
    }
    Ok(topics)
}

fn method(key: &str, danish: &Message, english: &Message) -> Result<String> {
    let placeholders = danish.placeholders();
    ensure!(placeholders == english.placeholders(), "the placeholders of {key} differ");
    let returns = if placeholders.is_empty() { "&'static str" } else { "String" };
    let parameters = placeholders.iter().map(|name| match *name {
        "count" => ", count: usize".to_owned(),
        name => format!(", {name}: impl std::fmt::Display"),
    });
    Ok(format!(
        "pub fn {key}(self{}) -> {returns} {{ match self.0 {{ Lang::Da => {}, Lang::En => {} }} }}\n",
        parameters.collect::<String>(),
        danish.expression(),
        english.expression(),
    ))
}

fn methods(locales: &Path, topic: &str) -> Result<String> {
    let danish = read(&locales.join(format!("da/{topic}.toml")))?;
    let english = read(&locales.join(format!("en/{topic}.toml")))?;
    let lone: Vec<&String> = (danish.keys().chain(english.keys()))
        .filter(|key| danish.contains_key(*key) != english.contains_key(*key))
        .collect();
    ensure!(lone.is_empty(), "only one language has {lone:?}");
    danish.iter().map(|(key, message)| method(key, message, &english[key])).collect()
}

pub fn generate(locales: &Path) -> Result<String> {
    let (mut code, mut fields, mut values) = (String::new(), String::new(), String::new());
    for topic in topics(&locales.join("da"))?.union(&topics(&locales.join("en"))?) {
        let methods = methods(locales, topic).with_context(|| format!("in {topic}.toml"))?;
        let name = format!("{}{}Text", topic[..1].to_uppercase(), &topic[1..]);
        writeln!(code, "#[derive(Debug, Clone, Copy)] pub struct {name}(Lang);")?;
        writeln!(code, "impl {name} {{\n{methods}}}")?;
        write!(fields, "pub {topic}: {name},")?;
        write!(values, "{topic}: {name}(lang),")?;
    }
    writeln!(code, "/// Every string of one language, by topic.")?;
    writeln!(code, "#[derive(Debug, Clone, Copy)] pub struct Text {{ {fields} }}")?;
    writeln!(code, "impl Text {{ const fn new(lang: Lang) -> Self {{ Self {{ {values} }} }} }}")?;
    Ok(code)
}
