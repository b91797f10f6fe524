//! The steps of the backup file itself. The values in it then go through `storage`.

use serde_json::{Map, Value};

use super::storage::envelope;

pub const BACKUP_VERSION: u64 = 2;

/// `None` if the file is not what its version says. An unknown version is left as it is.
pub fn upgrade_backup(file: Value) -> Option<Value> {
    if file["version"] == 1 { fields_to_values(file) } else { Some(file) }
}

/// Version 1 has a field for each kind of value, and all the values are of version 1.
fn fields_to_values(mut file: Value) -> Option<Value> {
    let (fields, mut values) = (file.as_object_mut()?, Map::new());
    for field in ["settings", "choices", "progress", "game", "two_players"] {
        if let Some(data) = fields.remove(field).filter(|data| !data.is_null()) {
            values.insert(format!("kalaha.{}", field.replace('_', "-")), envelope(1, data));
        }
    }
    for (field, prefix) in [("results", "kalaha.result."), ("recent", "kalaha.recent.")] {
        for (id, data) in std::mem::take(fields.remove(field)?.as_object_mut()?) {
            values.insert(format!("{prefix}{id}"), envelope(1, data));
        }
    }
    file["values"] = values.into();
    file["version"] = 2.into();
    Some(file)
}
