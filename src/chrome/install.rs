use leptos::prelude::*;

use crate::{
    platform::install::{InstallMethod, Installer},
    services::text,
    ui::{Button, Dialog, Glyph, live},
};

/// Shows only where the game can be installed.
#[component]
pub fn InstallButton() -> impl IntoView {
    let (installer, text) = (Installer::new(), text().app);
    let directions = RwSignal::new(false);
    let button = move |method| {
        let install = move || match method {
            InstallMethod::Prompt => installer.prompt(),
            InstallMethod::ShareMenu => directions.set(true),
        };
        Button::new("quiet", text.install(), install).icon(Glyph::INSTALL).view()
    };
    view! {
        {live(move || installer.method().map(button).into_any())}
        <Dialog open=directions title=text.install_title()>
            <ol>
                <li>{text.install_share()}</li>
                <li>{text.install_add()}</li>
            </ol>
            <p class="fine">{text.install_data()}</p>
        </Dialog>
    }
}
