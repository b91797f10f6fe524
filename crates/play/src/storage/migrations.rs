//! The steps from each released format to the next. They spell out their names and keys, so that
//! a later change to a type cannot change them.

use serde_json::{Map, Value, json};

use super::format::envelope;

/// Version 1 of a game names North's `opponent`, and takes South to be a person.
pub(super) fn opponent_to_seats(mut game: Value) -> Option<Value> {
    let opponent = game.as_object_mut()?.remove("opponent")?;
    game["seats"] = json!({ "south": "person" });
    game["seats"]["north"] = opponent;
    Some(game)
}

/// Version 1 of the backup has a field for each kind of value, and all are of version 1.
pub(super) fn backup_fields_to_values(mut backup: Value) -> Option<Value> {
    let (fields, mut values) = (backup.as_object_mut()?, Map::new());
    let mut keep = |key: String, data| values.insert(key, envelope(1, data));
    for field in ["settings", "choices", "progress", "game", "two_players"] {
        if let Some(data) = fields.remove(field).filter(|data| !data.is_null()) {
            keep(format!("kalaha.{}", field.replace('_', "-")), data);
        }
    }
    for (field, prefix) in [("results", "kalaha.result."), ("recent", "kalaha.recent.")] {
        for (id, data) in std::mem::take(fields.remove(field)?.as_object_mut()?) {
            keep(format!("{prefix}{id}"), data);
        }
    }
    backup["values"] = values.into();
    Some(backup)
}
