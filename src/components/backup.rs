//! Everything as one file, out and in.

use kalaha_play::{Backup, BackupError, MAX_BACKUP_BYTES, Trouble};
use leptos::{prelude::*, task::spawn_local};
use web_sys::{File, HtmlInputElement};

use crate::{
    platform::{files, site::text, storage, time},
    store::Saved,
};

#[component]
pub fn BackupSection() -> impl IntoView {
    let (saved, text) = (Saved::get(), text().settings);
    let outcome = RwSignal::new(Ok::<_, String>(String::new()));

    let export = move |_| {
        let name = text.file_name(time::today());
        let json = saved.with_vault(|vault| vault.export().to_json());
        outcome.set(match files::download_json(&name, &json) {
            Ok(()) => Ok(text.exported(name)),
            Err(_) => Err(text.export_failed().to_owned()),
        });
    };
    let import = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // So that the same file can be chosen again.
        input.set_value("");
        spawn_local(async move {
            let loaded = load(saved, file).await;
            outcome.try_set(loaded.map_err(|cause| format!("{cause} {}", text.unchanged())));
        });
    };
    view! {
        <section class="backup">
            <h3>{text.backup()}</h3>
            <p>{text.backup_detail()}</p>
            <div class="actions">
                <button class="button" on:click=export>{text.export()}</button>
                <label class="button">
                    {text.import()}
                    <input type="file" accept=".json,application/json" on:change=import />
                </label>
            </div>
            <p class="outcome" class:failed=move || outcome.read().is_err() role="status">
                {move || outcome.get().unwrap_or_else(|cause| cause)}
            </p>
        </section>
    }
}

async fn load(saved: Saved, file: File) -> Result<String, String> {
    let text = text().settings;
    if file.size() > MAX_BACKUP_BYTES as f64 {
        return Err(explain(BackupError::TooLarge));
    }
    let bytes = files::read(&file).await.ok_or(text.unreadable())?;
    let imported = saved.import(&Backup::from_file(&bytes).map_err(explain)?);
    storage::ask_to_persist();
    Ok(match imported.results {
        _ if saved.with_vault(|vault| vault.troubles().contains(&Trouble::NotSaving)) => {
            text.imported_unsaved().into()
        }
        _ if !imported.changed_anything => text.imported_nothing().into(),
        0 => text.imported().into(),
        results => text.imported_results(results),
    })
}

fn explain(error: BackupError) -> String {
    let text = text().settings;
    match error {
        BackupError::TooLarge => text.too_large(MAX_BACKUP_BYTES / 1_000_000),
        BackupError::Empty => text.empty().into(),
        BackupError::NotABackup => text.not_a_backup().into(),
        BackupError::CutOff => text.cut_off().into(),
        BackupError::Broken { line } => text.broken(line),
        BackupError::Impossible => text.impossible().into(),
        BackupError::Newer => text.newer().into(),
    }
}
