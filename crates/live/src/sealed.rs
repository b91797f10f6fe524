//! A [`Session`] on the wire: each letter is signed by its seat, and encrypted for its room.

use kalaha_play::{SavedData, Timestamp};

use crate::{
    crypto::{self, Cipher, Signer},
    listener::Listener,
    message::Letter,
    session::Session,
};

impl Session {
    pub fn seal(&self, letter: &Letter) -> Option<String> {
        let content = serde_json::to_vec(&(letter.serial, &letter.message)).ok()?;
        Cipher::new(&self.secret.0).encrypt(&Signer::new(self.seat_secret).sign(&content))
    }

    fn open(&self, text: &str) -> Option<Letter> {
        let signed = Cipher::new(&self.secret.0).decrypt(text)?;
        let (from, content) = crypto::verify(&signed)?;
        let (serial, message) = serde_json::from_slice(content).ok()?;
        Some(Letter { from, serial, message })
    }
}

impl Listener for Session {
    fn topic(&self) -> String {
        crypto::topic(&self.secret.0)
    }

    fn connect(&mut self) {
        self.begin_subscription();
    }

    fn catch_up(&mut self, saved: &mut SavedData, now: Timestamp) {
        self.end_backlog(saved, now);
    }

    fn hear(&mut self, text: &str, saved: &mut SavedData, now: Timestamp) {
        if let Some(letter) = self.open(text) {
            self.read(letter, saved, now);
        }
    }

    fn next_post(&mut self, saved: &mut SavedData, now: Timestamp) -> Option<String> {
        let letter = self.next_letter(saved, now)?;
        self.seal(&letter)
    }

    fn post_failed(&mut self) {
        self.forget_posts();
    }
}
