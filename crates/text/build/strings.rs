//! Turns each `<topic>.toml` into a struct, and each of its keys into a method that looks its
//! sentence up in a table.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    fs,
    path::Path,
};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

/// The topic that a page also shows in the other language, to offer that language.
const BILINGUAL_TOPIC: &str = "app";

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

    /// As they stand in a table: each placeholder is a control character, from U+0001 up.
    fn forms(&self) -> Vec<String> {
        let forms = match self {
            Self::Plain(form) => vec![form],
            Self::Plural { one, other } => vec![one, other],
        };
        let number = |form: &String| {
            let numbered = self.placeholders().into_iter().zip('\u{1}'..);
            numbered.fold(form.clone(), |form, (name, mark)| {
                form.replace(&format!("{{{name}}}"), &mark.to_string())
            })
        };
        forms.into_iter().map(number).collect()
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

/// What is generated so far.
#[derive(Default)]
struct Output {
    /// The Danish sentences, and the English ones.
    tables: [Vec<String>; 2],
    /// The structs that name the placeholders of a sentence with more than one, by its key.
    arguments: BTreeMap<String, String>,
}

fn type_of(placeholder: &str) -> &'static str {
    if placeholder == "count" { "usize" } else { "dyn std::fmt::Display" }
}

fn method(key: &str, danish: &Message, english: &Message, output: &mut Output) -> Result<String> {
    let (placeholders, index) = (danish.placeholders(), output.tables[0].len());
    ensure!(placeholders == english.placeholders(), "the placeholders of {key} differ");
    // The ninth control character is a tab, which a sentence may hold.
    ensure!(placeholders.len() <= 8, "{key} has more than 8 placeholders");
    let is_plural = [danish, english].iter().any(|it| matches!(it, Message::Plural { .. }));
    for (table, message) in output.tables.iter_mut().zip([danish, english]) {
        let forms = message.forms();
        ensure!(forms.iter().all(|form| !form.is_empty()), "{key} is empty");
        table.extend(forms.into_iter().cycle().take(1 + usize::from(is_plural)));
    }

    let names = Vec::from_iter(placeholders);
    let parameter = match names[..] {
        [] => {
            return Ok(format!("pub fn {key}(self) -> &'static str {{ get(self.0, {index}) }}\n"));
        }
        ["count"] => "count: usize".to_owned(),
        [name] => format!("{name}: impl std::fmt::Display"),
        _ => {
            let fields = names.iter().map(|name| format!("pub {name}: &'a {},", type_of(name)));
            let definition = format!("pub struct {key}<'a> {{ {} }}\n", String::from_iter(fields));
            let is_new = output.arguments.insert(key.to_owned(), definition).is_none();
            ensure!(is_new, "another topic has a key {key} with several placeholders");
            format!("arguments::{key} {{ {} }}: arguments::{key}", names.join(", "))
        }
    };
    let form = if is_plural { " + usize::from(!count.eq(&1))" } else { "" };
    let values = names.join(", &");
    Ok(format!(
        "pub fn {key}(self, {parameter}) -> String {{ filled(self.0, {index}{form}, &[&{values}]) }}\n"
    ))
}

fn methods(locales: &Path, topic: &str, output: &mut Output) -> Result<String> {
    let danish = read(&locales.join(format!("da/{topic}.toml")))?;
    let english = read(&locales.join(format!("en/{topic}.toml")))?;
    let lone: Vec<&String> = (danish.keys().chain(english.keys()))
        .filter(|key| danish.contains_key(*key) != english.contains_key(*key))
        .collect();
    ensure!(lone.is_empty(), "only one language has {lone:?}");
    danish.iter().map(|(key, message)| method(key, message, &english[key], output)).collect()
}

pub fn generate(locales: &Path) -> Result<String> {
    let (mut code, mut fields, mut values) = (String::new(), String::new(), String::new());
    let mut output = Output::default();
    for topic in topics(&locales.join("da"))?.union(&topics(&locales.join("en"))?) {
        let first = output.tables[0].len();
        let methods =
            methods(locales, topic, &mut output).with_context(|| format!("in {topic}.toml"))?;
        if topic == BILINGUAL_TOPIC {
            let range = first..output.tables[0].len();
            writeln!(code, "const BILINGUAL: std::ops::Range<usize> = {range:?};")?;
        }
        let name = format!("{}{}Text", topic[..1].to_uppercase(), &topic[1..]);
        writeln!(code, "#[derive(Debug, Clone, Copy)] pub struct {name}(Lang);")?;
        writeln!(code, "impl {name} {{\n{methods}}}")?;
        write!(fields, "pub {topic}: {name},")?;
        write!(values, "{topic}: {name}(lang),")?;
    }
    writeln!(code, "const SENTENCES: usize = {};", output.tables[0].len())?;
    writeln!(code, "static TABLES: [[&str; SENTENCES]; 2] = {:?};", output.tables)?;
    let arguments = String::from_iter(output.arguments.into_values());
    writeln!(
        code,
        "#[doc(hidden)] #[allow(non_camel_case_types)] pub mod arguments {{ {arguments} }}"
    )?;
    writeln!(code, "/// Every string of one language, by topic.")?;
    writeln!(code, "#[derive(Debug, Clone, Copy)] pub struct Text {{ {fields} }}")?;
    writeln!(code, "impl Text {{ const fn new(lang: Lang) -> Self {{ Self {{ {values} }} }} }}")?;
    Ok(code)
}
