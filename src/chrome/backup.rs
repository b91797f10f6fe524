//! Everything as one file, out and in.

use kalaha_play::{Backup, BackupError, MAX_BACKUP_BYTES};
use kalaha_present::backup::{imported, refused};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::{
    platform::{
        files::{self, File},
        storage, time,
    },
    services::{SavedBackup, lang, text},
    ui::{Button, live_text},
};

#[component]
pub fn BackupSection() -> impl IntoView {
    let (saved, text) = (SavedBackup::get(), text().settings);
    let outcome = RwSignal::new(Ok::<_, String>(String::new()));

    let export = move || {
        let name = text.file_name(time::today());
        outcome.set(match files::download_json(&name, &saved.export().to_json()) {
            Some(()) => Ok(text.exported(name)),
            None => Err(text.export_failed().to_owned()),
        });
    };
    let import = move |event| {
        if let Some(file) = files::take_chosen(&event) {
            spawn_local(async move { _ = outcome.try_set(load(saved, file).await) });
        }
    };
    view! {
        <section class="backup">
            <h3>{text.backup()}</h3>
            <p>{text.backup_detail()}</p>
            <div class="actions">
                {Button::new("button", text.export(), export).view()}
                <label class="button">
                    {text.import()}
                    <input type="file" accept=".json,application/json" on:change=import />
                </label>
            </div>
            <p class="outcome" class:failed=move || outcome.read().is_err() role="status">
                {live_text(move || outcome.get().unwrap_or_else(|cause| cause))}
            </p>
        </section>
    }
}

async fn load(saved: SavedBackup, file: File) -> Result<String, String> {
    if file.size() > MAX_BACKUP_BYTES as u64 {
        return Err(refused(lang(), Some(BackupError::TooLarge)));
    }
    let text = files::read_text(&file).await.ok_or_else(|| refused(lang(), None))?;
    let backup = Backup::from_text(&text).map_err(|error| refused(lang(), Some(error)))?;
    let changes = saved.import(&backup);
    storage::ask_to_persist();
    Ok(imported(lang(), changes, saved.is_saving()))
}
