//! What the host sees while the friend's seat is free: a code, a link and a QR code.

use std::fmt::Write;

use kalaha_live::{Code, LiveAction, Lobby};
use kalaha_present::live::strangers_name;
use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use super::{channel::Channel, store::LiveStore};
use crate::{
    platform::time,
    reactive::{Derived, live, words},
    route,
    services::{lang, text},
    shared::Sharer,
    ui::{Button, Dialog, Glyph, icon},
};

/// The blank squares that a scanner needs around a code.
const QUIET_ZONE: i32 = 4;

pub fn invitation(room: LiveStore) -> AnyView {
    let (text, shows_qr, tick) = (text().live, RwSignal::new(false), Trigger::new());
    time::every(1000, move || tick.notify());
    let code = Derived::new(move |_| {
        tick.track();
        Code::of(room.seated.read().as_ref()?.1.room()?, time::now())
    });
    let offer = move || match code.get() {
        Some(code) => view! {
            <p class="code" data-room-code=code.to_string() translate="no">{code.in_groups()}</p>
            {untrack(|| lobby(room))}
        }
        .into_any(),
        None => view! {
            <p>{text.code_expired()}</p>
            {Button::new("button", text.new_code(), move || room.act(LiveAction::OfferCode)).view()}
        }
        .into_any(),
    };
    view! {
        <section class="card invitation" aria-label=text.invite_title()>
            <h2>{text.invite_title()}</h2>
            {live(offer)}
            <div class="actions">
                {link_button(room, "button primary", text.send_link())}
                {Button::new("button", text.show_qr(), move || shows_qr.set(true)).icon(Glyph::QR).view()}
            </div>
        </section>
        <Dialog open=shows_qr title=text.show_qr()>{qr_code(&url(room))} <p>{text.qr_detail()}</p></Dialog>
    }
    .into_any()
}

fn url(room: LiveStore) -> String {
    route::url_of(&route::room_href(room.secret))
}

pub fn link_button(room: LiveStore, class: &'static str, label: &'static str) -> AnyView {
    let sharer = Sharer::get();
    let send = move |_| sharer.send(url(room), text().friend.copied(), Box::new(|| ()));
    view! { <button class=class data-invite-link=url(room) on:click=send>{icon(Glyph::SHARE)} {label}</button> }
        .into_any()
}

/// Listens on the code's topic, and shows who knocks.
fn lobby(room: LiveStore) -> Option<AnyView> {
    let (text, (_, kept)) = (text().live, room.seated.get()?);
    let channel = Channel::open(Lobby::new(kept.room()?, time::now())?);
    let waiting = Derived::new(move |_| channel.look(Lobby::waiting));
    let guest = move || {
        let Some((key, name)) = waiting.get() else {
            return view! { <p class="fine">{text.say_code(route::site_name())}</p> }.into_any();
        };
        let answer = move |lets_in| channel.change(|lobby| lobby.answer(key, lets_in));
        view! {
            <div class="actions knock">
                <b>{words(text.knocks(strangers_name(lang(), name)))}</b>
                {Button::new("button", text.refuse(), move || answer(false)).view()}
                <button class="button gold" data-admit="" on:click=move |_| answer(true)>{text.admit()}</button>
            </div>
        }
        .into_any()
    };
    Some(view! { <div role="status">{live(guest)}</div> }.into_any())
}

fn qr_code(url: &str) -> Option<AnyView> {
    let code = QrCode::encode_text(url, QrCodeEcc::Medium).ok()?;
    let mut squares = String::new();
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            let _ = write!(squares, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let (size, label) = (code.size() + 2 * QUIET_ZONE, text().live.show_qr());
    let view_box = format!("0 0 {size} {size}");
    Some(view! { <svg class="qr" viewBox=view_box role="img" aria-label=label><path d=squares /></svg> }.into_any())
}
