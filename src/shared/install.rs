use leptos::prelude::*;

use crate::{
    platform::install::{InstallMethod, Installer},
    reactive::live,
    services::text,
    ui::{Button, Dialog, Glyph},
};

#[derive(Clone, Copy)]
pub struct InstallOffer {
    installer: Installer,
    shows_directions: RwSignal<bool>,
}

impl InstallOffer {
    pub fn new() -> Self {
        Self { installer: Installer::new(), shows_directions: RwSignal::new(false) }
    }

    /// Shows only where the game can be installed.
    pub fn button(self) -> AnyView {
        let button = move |method| {
            let install = move || match method {
                InstallMethod::Prompt => self.installer.prompt(),
                InstallMethod::ShareMenu => self.shows_directions.set(true),
            };
            Button::new("button option", text().app.install(), install).icon(Glyph::INSTALL).view()
        };
        live(move || self.installer.method().map(button).into_any())
    }

    pub fn directions(self) -> AnyView {
        let text = text().app;
        view! {
            <Dialog open=self.shows_directions title=text.install_title()>
                <ol>
                    <li>{text.install_share()}</li>
                    <li>{text.install_add()}</li>
                </ol>
                <p class="fine">{text.install_data()}</p>
            </Dialog>
        }
        .into_any()
    }
}
