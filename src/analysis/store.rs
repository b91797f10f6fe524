//! An exploration as a signal, with the worker, the board and the address following it.

use std::{cell::RefCell, ops::Deref};

use kalaha_play::{Names, Playback};
use kalaha_present::{
    board::{Orientation, Row},
    review::{catch_up_from, pace, press},
};
use kalaha_protocol::Response;
use kalaha_rules::{Pit, Side};
use kalaha_teach::{Exploration, KnownValues, Review, Tree, VariationCursor};
use leptos::prelude::*;

use super::{
    place::{Home, Place},
    workers,
};
use crate::{
    board::ShownGame,
    platform::focus,
    reactive::{Derived, effect},
    route::{self, Address},
    services::{History, Notice, Notices, Pace, PlaybackStore, text},
};

thread_local! {
    /// What the last board knew, for the next.
    static KNOWN: RefCell<KnownValues> = RefCell::default();
}

#[derive(Clone, Copy)]
pub struct AnalysisStore {
    exploration: RwSignal<Exploration>,
    home: Home,
    near: RwSignal<Option<Side>>,
    /// The variations as they were before they were last reworked.
    earlier: RwSignal<Option<VariationCursor>>,
    history: History,
    notices: Notices,
    pub playback: PlaybackStore,
    pub shown: ShownGame,
    /// The place on the current line, and that line's length.
    pub ply: Derived<usize>,
    pub plies: Derived<usize>,
    pub is_in_game: Derived<bool>,
    pub is_retrying: Derived<bool>,
    pub is_story: Derived<bool>,
    pub is_analysed: Derived<bool>,
}

struct Line<G>(G);

impl<G: Deref<Target = Exploration>> Deref for Line<G> {
    type Target = Review;

    fn deref(&self) -> &Review {
        self.0.line()
    }
}

impl AnalysisStore {
    /// It opens where the address says.
    pub fn new(home: Home, main: Review, names: Names) -> Self {
        let (address, seats) = (Address::get(), main.seats());
        let mut exploration = Exploration::new(Tree::of(main.game()), main, KNOWN.take());
        let in_address = Derived::new(move |_| Place::in_address(home, address));
        if let Some(place) = in_address.get_untracked() {
            place.apply(&mut exploration);
        }
        let playback = PlaybackStore::new(Playback::watched(exploration.line().shown()));
        let (exploration, near) =
            (RwSignal::new(exploration), RwSignal::new(untrack(|| address.near_side())));
        on_cleanup(move || _ = exploration.try_with_untracked(|it| KNOWN.set(it.known().clone())));
        let shown = ShownGame::new(playback.frame, Derived::new(move |_| seats));
        let orientation = Derived::new(move |_| Orientation::new(seats, near.get()));
        let of_line =
            move |look: fn(&Review) -> bool| Derived::new(move |_| look(exploration.read().line()));
        let store = Self {
            exploration,
            home,
            near,
            earlier: RwSignal::new(None),
            history: History::get(),
            notices: Notices::get(),
            playback,
            shown: ShownGame { orientation, ..shown.naming(Derived::new(move |_| names)) },
            ply: Derived::new(move |_| exploration.read().line().ply()),
            plies: Derived::new(move |_| exploration.read().line().game().plies()),
            is_in_game: Derived::new(move |_| exploration.read().is_in_game()),
            is_retrying: of_line(Review::is_retrying),
            is_story: of_line(Review::is_story),
            is_analysed: of_line(Review::is_analysed),
        };
        Pace::get().demand(move || pace(&store.line(), playback.frame.read().shown.plies()));
        workers::analyse(exploration, move |response| store.accept(response));
        store.follow_address(address, in_address);
        on_cleanup(move || store.notices.withdraw_undo());
        store
    }

    fn follow_address(self, address: Address, in_address: Derived<Option<Place>>) {
        let place = Derived::new(move |_| Place::of(&self.read(), self.near.get()));
        address.keep_up(move || {
            let place = place.get();
            untrack(|| (Some(&place) != in_address.read().as_ref()).then(|| self.href()))
        });
        // Back and Forward can lead to another place, or another tree.
        effect(move || {
            if let Some(mut wanted) = in_address.get().filter(|it| *it != place.get_untracked()) {
                // The story is a view of the same board, so going back to it loses no variation.
                if wanted.is_story {
                    wanted.cursor.tree = place.get_untracked().cursor.tree;
                }
                self.near.set(wanted.near);
                self.follow(&|exploration| wanted.clone().apply(exploration));
            }
        });
    }

    pub fn read(self) -> impl Deref<Target = Exploration> {
        self.exploration.read()
    }

    /// The line that the place is on.
    pub fn line(self) -> impl Deref<Target = Review> {
        Line(self.read())
    }

    /// The address to share. It leaves the board unturned, so that the receiver sees it from their
    /// own side.
    pub fn url(self) -> String {
        untrack(|| {
            route::url_of(
                &Place { is_retry: false, ..Place::of(&self.read(), None) }
                    .href(self.home, &self.read()),
            )
        })
    }

    fn href(self) -> String {
        Place::of(&self.read(), self.near.get()).href(self.home, &self.read())
    }

    /// Going into the story or out of it adds to the history, so that Back undoes that.
    pub fn change(self, change: &dyn Fn(&mut Exploration)) {
        untrack(|| {
            let was_story = self.is_story.get();
            self.follow(change);
            if self.is_story.get() != was_story {
                self.history.push(&self.href());
            }
        });
    }

    /// Makes a change that loses or reorders lines, and says that it is `done`. Back undoes it, and
    /// so does a button, since an installed app may have no Back.
    pub fn rework(self, change: &dyn Fn(&mut Exploration), done: &'static str) {
        untrack(|| {
            let earlier = Place::of(&self.read(), None).cursor;
            self.follow(change);
            self.history.push(&self.href());
            if earlier.tree != *self.read().tree() && !earlier.tree.is_bare_start() {
                self.earlier.set(Some(earlier));
                self.notices.offer_undo(done, Box::new(move || self.restore()));
            }
        });
    }

    pub fn can_restore(self) -> bool {
        self.earlier.read().is_some()
    }

    /// What is replaced can be restored in its turn, so nothing is lost.
    pub fn restore(self) {
        let earlier = self.earlier.write().take();
        if let Some(earlier) = earlier {
            self.rework(&|it| it.load(earlier.clone()), text().analysis.restored());
        }
    }

    pub fn change_line(self, change: &dyn Fn(&mut Review)) {
        self.change(&|exploration| exploration.change_line(change));
    }

    /// Makes a change from a control far down the page, and scrolls the board into view.
    pub fn visit(self, change: &dyn Fn(&mut Review)) {
        self.change(&|exploration| exploration.change_main(change));
        focus::scroll_to_top();
        focus::move_to(".graph");
    }

    pub fn load(self, cursor: &VariationCursor) {
        self.rework(&|exploration| exploration.load(cursor.clone()), text().analysis.replaced());
    }

    pub fn press(self, pit: Pit) {
        let is_free = self.exploration.read_untracked().is_free();
        if is_free { self.play(&[pit], 1) } else { self.change_line(&|review| press(review, pit)) }
    }

    /// Adds `moves` from the place, and goes `steps` of the way along them.
    pub fn play(self, moves: &[Pit], steps: usize) {
        self.change(&|exploration| {
            if exploration.play(moves, steps).is_err() {
                self.notices.show(Notice::Flash(text().analysis.full().into()));
            }
        });
    }

    pub fn turn_board(self) {
        self.near.set(Some(self.shown.orientation.get_untracked().side(Row::Far)));
    }

    /// A new analysis can move the story to another ply, so the board follows.
    pub fn accept(self, response: Response) {
        let Some((position, analysis)) = response.into_analysis() else { return };
        let mut exploration = self.exploration.write();
        let earlier_ply = exploration.line().ply();
        exploration.accept(position, analysis);
        if exploration.line().ply() != earlier_ply {
            self.playback.jump(&exploration.line().shown());
        }
    }

    fn follow(self, change: &dyn Fn(&mut Exploration)) {
        let mut exploration = self.exploration.write();
        let earlier_ply = exploration.line().ply();
        change(&mut exploration);
        self.playback.jump(&catch_up_from(earlier_ply, exploration.line()));
        self.playback.follow(&exploration.line().shown());
    }
}
