//! The steps of the stored values. To change a format, raise its version in `storage/formats.rs`
//! and add a row to [`STEPS`].

use serde_json::{Map, Value, json};

/// A key and a version. A key that ends in a dot is a collection's, and a game's id follows it.
type Place = (&'static str, u64);

/// Rewrites a value's data, or gives `None` if the data is not of its version.
type Rewrite = fn(Value) -> Option<Value>;

const UNCHANGED: Rewrite = Some;

/// Each row takes a value from one place to the next. Rows are only ever added.
const STEPS: &[(Place, Place, Rewrite)] = &[
    (("kalaha.game", 1), ("kalaha.game", 2), opponent_to_seats),
    (("kalaha.two-players", 1), ("kalaha.two-players", 2), opponent_to_seats),
    (("kalaha.recent.", 1), ("kalaha.recent.", 2), opponent_to_seats),
    // These five were stored in the same shape under two versions. The higher one marked a game
    // that had house rules, a mixed start, a head start, or 3 or 5 stones.
    (("kalaha.game", 2), ("kalaha.game", 3), UNCHANGED),
    (("kalaha.two-players", 2), ("kalaha.two-players", 3), UNCHANGED),
    (("kalaha.recent.", 2), ("kalaha.recent.", 3), UNCHANGED),
    (("kalaha.waiting.", 1), ("kalaha.waiting.", 2), UNCHANGED),
    (("kalaha.mistakes", 1), ("kalaha.mistakes", 2), UNCHANGED),
    // Three kinds of result became one.
    (("kalaha.result.", 1), ("kalaha.result.", 2), level_result),
    (("kalaha.adaptive.", 1), ("kalaha.result.", 2), adaptive_result),
    (("kalaha.house-result.", 1), ("kalaha.result.", 2), UNCHANGED),
    // The settings, and the choices for the next game, were each split between two keys.
    (("kalaha.settings", 1), ("kalaha.settings", 2), UNCHANGED),
    (("kalaha.options", 1), ("kalaha.settings", 2), UNCHANGED),
    (("kalaha.choices", 1), ("kalaha.choices", 2), level_to_computer),
    (("kalaha.house", 1), ("kalaha.choices", 2), rules_to_variant),
    (("kalaha.strength", 1), ("kalaha.strength", 2), strength_for_each_variant),
    // An older tab would drop the room of a live game.
    (("kalaha.friend.", 1), ("kalaha.friend.", 2), UNCHANGED),
    // An older tab would take an animal, or the rule `late-end`, for damage.
    (("kalaha.game", 3), ("kalaha.game", 4), UNCHANGED),
    (("kalaha.two-players", 3), ("kalaha.two-players", 4), UNCHANGED),
    (("kalaha.recent.", 3), ("kalaha.recent.", 4), UNCHANGED),
    (("kalaha.waiting.", 2), ("kalaha.waiting.", 3), UNCHANGED),
    (("kalaha.mistakes", 2), ("kalaha.mistakes", 3), habits_to_rules_of_thumb),
];

/// A value as it is stored: `{"version": 1, "data": …}`.
pub fn envelope(version: u64, data: Value) -> Value {
    let mut envelope = json!({ "version": version });
    envelope["data"] = data;
    envelope
}

/// The id that follows `pattern` in `key`, which is empty for a single value.
fn id_after<'a>(pattern: &str, key: &'a str) -> Option<&'a str> {
    key.strip_prefix(pattern).filter(|id| id.is_empty() || pattern.ends_with('.'))
}

/// The pairs of an old key and the key that took its place.
fn moves() -> impl Iterator<Item = (&'static str, &'static str)> {
    STEPS.iter().map(|((old, _), (new, _), _)| (*old, *new)).filter(|(old, new)| old != new)
}

/// The key under which today's release keeps what was stored under `key`.
pub fn current_key(key: &str) -> String {
    moves().fold(key.to_owned(), |key, (old, new)| match id_after(old, &key) {
        Some(id) => format!("{new}{id}"),
        None => key,
    })
}

/// The other keys under which a release may have stored the value of `key`, or a part of it.
pub fn former_keys(key: &str) -> Vec<String> {
    let former = moves().filter_map(|(old, new)| Some(format!("{old}{}", id_after(new, key)?)));
    former.flat_map(|old| [former_keys(&old), vec![old]].concat()).collect()
}

/// Takes what is stored under `key` through every step that applies. A version that no step knows
/// is left as it is, and data that does not fit its step becomes `null`, which no format reads.
pub fn upgrade(key: &str, mut stored: Value) -> Value {
    let mut key = key.to_owned();
    for ((old_key, old_version), (new_key, new_version), rewrite) in STEPS {
        if let Some(id) = id_after(old_key, &key)
            && stored["version"] == *old_version
        {
            stored = envelope(*new_version, rewrite(stored["data"].take()).unwrap_or_default());
            key = format!("{new_key}{id}");
        }
    }
    stored
}

/// Today's value for `key`, where `get` gives what is stored under any key. Until the value has
/// been written in today's version, the fields under its former keys are added to it.
pub fn read(key: &str, get: &dyn Fn(&str) -> Option<Value>) -> Option<Value> {
    let mut value = None;
    if let Some(stored) = get(key) {
        let stored_version = stored["version"].clone();
        let upgraded = upgrade(key, stored);
        if upgraded["version"] == stored_version {
            return Some(upgraded);
        }
        value = Some(upgraded);
    }
    for former in former_keys(key) {
        let Some(mut part) = get(&former).map(|stored| upgrade(&former, stored)) else { continue };
        match (value.as_mut().and_then(fields_of), fields_of(&mut part)) {
            (Some(fields), Some(more)) => fields.extend(std::mem::take(more)),
            (Some(_), None) => {}
            (None, _) => value = Some(part),
        }
    }
    value
}

fn fields_of(envelope: &mut Value) -> Option<&mut Map<String, Value>> {
    envelope.get_mut("data")?.as_object_mut()
}

fn take(data: &mut Value, field: &str) -> Option<Value> {
    data.as_object_mut()?.remove(field)
}

/// The game named North's `opponent`, and South was always a person.
fn opponent_to_seats(mut game: Value) -> Option<Value> {
    let opponent = take(&mut game, "opponent")?;
    game["seats"] = json!({ "south": "person" });
    game["seats"]["north"] = opponent;
    Some(game)
}

fn level_to_computer(mut data: Value) -> Option<Value> {
    data["computer"] = take(&mut data, "level")?;
    Some(data)
}

fn standard_variant() -> Value {
    json!({ "rules": "standard", "mixed": false })
}

fn level_result(result: Value) -> Option<Value> {
    let mut result = level_to_computer(result)?;
    result["variant"] = standard_variant();
    Some(result)
}

fn adaptive_result(mut result: Value) -> Option<Value> {
    let strength = take(&mut result, "strength")?.as_u64()?;
    result["computer"] = format!("tilpasset{strength}").into();
    result["variant"] = standard_variant();
    Some(result)
}

/// `stones` was stored here only if it was 3 or 5, and then it overrides that of `kalaha.choices`.
fn rules_to_variant(mut house: Value) -> Option<Value> {
    let mut variant = standard_variant();
    for field in ["rules", "mixed"] {
        if let Some(value) = take(&mut house, field) {
            variant[field] = value;
        }
    }
    house.as_object_mut()?.insert("variant".to_owned(), variant);
    Some(house)
}

/// One strength served all the variants that there were.
fn strength_for_each_variant(set: Value) -> Option<Value> {
    let mut all = Vec::new();
    for sowing in ["", "relay"] {
        for capture in ["", "empty-capture", "no-capture"] {
            for leftovers in ["", "finisher"] {
                let rules = [sowing, capture, leftovers].join(" ");
                let rules = if rules.trim().is_empty() { "standard" } else { &rules };
                for mixed in [false, true] {
                    let mut fields = set.as_object()?.clone();
                    fields.insert("variant".to_owned(), json!({ "rules": rules, "mixed": mixed }));
                    all.push(Value::from(fields));
                }
            }
        }
    }
    Some(all.into())
}

/// Four habits became part of the rule of thumb that is nearest to each.
fn habits_to_rules_of_thumb(mut book: Value) -> Option<Value> {
    let rename = |habit: &mut Value| match habit.as_str() {
        Some("prepare" | "relay") => *habit = "extra-moves".into(),
        Some("foresee") => *habit = "block".into(),
        Some("finish") => *habit = "guard".into(),
        _ => {}
    };
    fn items<'a>(
        value: &'a mut Value,
        field: &str,
    ) -> impl Iterator<Item = &'a mut Value> + use<'a> {
        value.get_mut(field).and_then(Value::as_array_mut).into_iter().flatten()
    }
    book.as_object()?;
    items(&mut book, "games").flat_map(|game| items(game, "habits")).for_each(rename);
    items(&mut book, "mistakes").filter_map(|it| it.get_mut("habit")).for_each(rename);
    Some(book)
}
