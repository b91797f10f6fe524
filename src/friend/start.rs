//! Where a game with a friend is started, or found again.

use kalaha_play::{FriendGame, Handicap, Name, Names};
use kalaha_present::{Page, words};
use kalaha_rules::{Setup, StonesPerPit};
use leptos::prelude::*;

use super::{
    list::FriendGames,
    live::{Starter, code_field},
    own_name::own_name_field,
    paste::paste_field,
};
use crate::{
    platform::{focus, random, time},
    reactive::Derived,
    route,
    services::{History, SavedFriends, SavedGames, SavedTwoPlayers, lang, text},
    shared::{RulesPicker, handicap_picker},
    ui::{Button, Choice, page_head, segmented, text_field},
};

/// `problem` says why the address led here and not to a game.
#[component]
pub fn FriendStart(problem: Option<&'static str>) -> impl IntoView {
    let (table, saved, history, text) =
        (SavedTwoPlayers::get(), SavedFriends::get(), History::get(), text());
    let (setup, starts) = (RwSignal::new(SavedGames::get().setup()), RwSignal::new(true));
    let friends_name = StoredValue::new(Name::default());
    let handicap = RwSignal::new(Handicap::default());
    let deal = move |setup: Setup| {
        let names = Names([table.untracked().own_name, friends_name.get_value()]);
        FriendGame::new(random::game_id().seed(), setup, starts.get_untracked(), names, time::now())
            .handicapped(handicap.get_untracked())
    };
    let open = move |game: FriendGame| {
        history.push(&route::friend_href(saved.start(&game), None));
        focus::scroll_to_top();
    };
    let start_call = move || {
        let mut setup = setup.get_untracked();
        // The two have no way to deal the same mixed start.
        setup.variant.mixed = false;
        open(deal(setup).on_call());
    };
    let starter = Starter::get();
    let start_live = starter.map(|starter| {
        let start = move |_| {
            let game = deal(setup.get_untracked());
            starter.go_live(Box::new(move || saved.start(&game)));
        };
        view! { <button class="button primary" data-live="" on:click=start>{text.live.start()}</button> }.into_any()
    });
    let links_class = if starter.is_some() { "button" } else { "button primary" };
    let sides =
        Derived::new(move |_| [text.friend.me().to_owned(), text.friend.my_friend().to_owned()]);
    let name_friend = Box::new(move |typed: String| friends_name.set_value(Name::new(&typed)));
    let starters = [(text.friend.me(), true), (text.friend.my_friend(), false)]
        .map(|(label, it)| Choice::new(label, move || starts.get() == it, move || starts.set(it)));
    let stones = StonesPerPit::ALL.map(|stones| {
        let (label, pick) =
            (words::stones(lang(), stones.count()), move || setup.write().stones = stones);
        Choice::new(&label, move || setup.get().stones == stones, pick)
    });
    let rules = RulesPicker {
        chosen: Derived::new(move |_| setup.get().variant),
        on_choose: Callback::new(move |variant| setup.update(|it| *it = Setup { variant, ..*it })),
        has_start: true,
    };
    view! {
        <div class="friend-start">
            {page_head(Page::Friend.name(lang()).into_any(), text.friend.intro().into_any(), Vec::new())}
            {problem.map(|problem| view! { <p class="card problem" role="alert">{problem}</p> }.into_any())}
            <FriendGames />
            <section class="card options" aria-label=text.friend.new_game()>
                <div class="names">
                    {own_name_field()}
                    {text_field(text.friend.friends_name().into(), String::new(), Name::LONGEST, name_friend)}
                </div>
                {segmented(text.opponent.starter(), starters.into())}
                {segmented(text.game.stones_per_pit(), stones.into())}
                {rules.behind_button()}
                {handicap_picker(Derived::new(move |_| handicap.get()), sides, Callback::new(move |it| handicap.set(it)))}
                <div class="actions ways">
                    {start_live}
                    <button class=links_class data-new="" on:click=move |_| open(deal(setup.get_untracked()))>
                        {text.friend.start()}
                    </button>
                </div>
                {Button::new("quiet", text.friend.start_call(), start_call).view()}
            </section>
            {starter.map(|_| view! { <p class="fine">{text.live.privacy()}</p> }.into_any())}
            <p class="fine">{text.friend.honesty()}</p>
            <p class="fine">{text.friend.call_detail()}</p>
            {code_field(false)}
            {paste_field()}
        </div>
    }
}
