use leptos::prelude::*;

use super::{Glyph, Icon, dialog::Dialog};
use crate::platform::{
    install::{Installer, Way},
    site::text,
};

/// Shows only where the game can be installed.
#[component]
pub fn InstallButton() -> impl IntoView {
    let (installer, text) = (Installer::new(), text().app);
    let directions = RwSignal::new(false);
    let install = move |_| match untrack(|| installer.way()) {
        Some(Way::Prompt) => installer.prompt(),
        Some(Way::ShareMenu) | None => directions.set(true),
    };
    view! {
        <Show when=move || installer.way().is_some()>
            <button class="quiet" on:click=install>
                <Icon glyph=Glyph::INSTALL />
                {text.install()}
            </button>
        </Show>
        <Dialog open=directions title=text.install_title()>
            <ol>
                <li>{text.install_share()}</li>
                <li>{text.install_add()}</li>
            </ol>
            <p class="fine">{text.install_data()}</p>
        </Dialog>
    }
}
