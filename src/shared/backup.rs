//! Everything as one file, out and in.

use kalaha_play::{Backup, BackupError, MAX_BACKUP_BYTES};
use kalaha_present::backup::{imported, refused};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::{
    platform::{
        files::{self, File, Saving},
        storage, time,
    },
    reactive::live_text,
    services::{SavedBackup, lang, text},
    ui::Button,
};

/// Call it during a tap. `tell` gets what to say: no page can know that a download arrived.
pub fn export(saved: SavedBackup, tell: impl Fn(Result<String, String>) + 'static) {
    let text = text().settings;
    let (name, json) = (text.file_name(time::today()), saved.export().to_json());
    spawn_local(async move {
        tell(match files::save_json(&name, &json).await {
            Saving::Downloading => Ok(text.exported(name)),
            Saving::Shared => Ok(text.export_shared().into()),
            Saving::Cancelled => Err(text.export_cancelled().into()),
            Saving::Refused => Err(text.export_failed().into()),
        });
    });
}

#[component]
pub fn BackupSection() -> impl IntoView {
    let (saved, text) = (SavedBackup::get(), text().settings);
    let outcome = RwSignal::new(Ok::<_, String>(String::new()));
    let export = move || export(saved, move |said| _ = outcome.try_set(said));
    let import = move |event| {
        if let Some(file) = files::take_chosen(&event) {
            spawn_local(async move { _ = outcome.try_set(load(saved, file).await) });
        }
    };
    let persist = storage::persisting_asks_the_player()
        .then(|| Button::new("quiet", text.persist(), storage::persist).view());
    view! {
        <section class="backup">
            <h3>{text.backup()}</h3>
            <p>{text.backup_detail()}</p>
            {persist}
            <div class="actions">
                {Button::new("button", text.export(), export).view()}
                <label class="button">
                    {text.import()}
                    <input type="file" accept=".json,.txt,application/json,text/plain" on:change=import />
                </label>
            </div>
            <p class="outcome" class:failed=move || outcome.read().is_err() role="status">
                {live_text(move || outcome.get().unwrap_or_else(|cause| cause))}
            </p>
        </section>
    }
}

async fn load(saved: SavedBackup, file: File) -> Result<String, String> {
    let Some(bytes) = usize::try_from(file.size()).ok().filter(|it| *it <= MAX_BACKUP_BYTES) else {
        return Err(refused(lang(), Some(BackupError::TooLarge), ""));
    };
    let text = files::read_text(&file).await.ok_or_else(|| refused(lang(), None, ""))?;
    let backup =
        Backup::from_file(&text, bytes).map_err(|error| refused(lang(), Some(error), &text))?;
    let report = saved.import(&backup);
    storage::persist_quietly();
    Ok(imported(lang(), &report, saved.is_saving()))
}
