//! The only file that calls the cryptographic libraries.

use chacha20poly1305::{KeyInit, XChaCha20Poly1305, aead::Aead};
use data_encoding::BASE64;
use ed25519_dalek::{Signature, Signer as _, SigningKey, VerifyingKey};
use hkdf::Hkdf;
use kalaha_play::{Bytes, PublicKey, Secret};
use sha2::Sha256;
use x25519_dalek::StaticSecret;

/// ntfy turns a longer message into an attachment.
const LONGEST_MESSAGE: usize = 4096;

fn random<const N: usize>() -> Option<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).ok().map(|()| bytes)
}

/// `None` where the system has no safe source of randomness.
pub fn random_secret() -> Option<Secret> {
    random().map(Bytes)
}

/// Bytes that tell nothing of `source`, or of what is derived from it for another `purpose`.
pub fn derive<const N: usize>(source: &[u8], purpose: &str) -> [u8; N] {
    let mut bytes = [0; N];
    // It fails only when asked for thousands of bytes.
    let _ =
        Hkdf::<Sha256>::new(Some(b"kalaha live 1"), source).expand(purpose.as_bytes(), &mut bytes);
    bytes
}

pub fn topic(source: &[u8]) -> String {
    Secret::to_string(&Bytes(derive(source, "topic")))
}

/// Hides text from all who lack its source, and notices any change.
pub struct Cipher(XChaCha20Poly1305);

impl Cipher {
    pub fn new(source: &[u8]) -> Self {
        Self(XChaCha20Poly1305::new(&derive::<32>(source, "cipher").into()))
    }

    pub fn encrypt(&self, plain: &[u8]) -> Option<String> {
        let nonce: [u8; 24] = random()?;
        let hidden = self.0.encrypt(&nonce.into(), plain).ok()?;
        Some(BASE64.encode(&[&nonce, hidden.as_slice()].concat()))
    }

    pub fn decrypt(&self, text: &str) -> Option<Vec<u8>> {
        let text = Some(text).filter(|text| text.len() <= LONGEST_MESSAGE)?;
        let bytes = BASE64.decode(text.as_bytes()).ok()?;
        let (nonce, hidden) = bytes.split_first_chunk::<24>()?;
        self.0.decrypt(&(*nonce).into(), hidden).ok()
    }
}

/// Proves which seat a message is from.
pub struct Signer(SigningKey);

impl Signer {
    pub fn new(seat_secret: Secret) -> Self {
        Self(SigningKey::from_bytes(&derive(&seat_secret.0, "signing")))
    }

    pub fn public_key(&self) -> PublicKey {
        Bytes(self.0.verifying_key().to_bytes())
    }

    /// The public key, the signature and `content`.
    pub(crate) fn sign(&self, content: &[u8]) -> Vec<u8> {
        [&self.public_key().0[..], &self.0.sign(content).to_bytes(), content].concat()
    }
}

/// Who made `signed`, and its content.
pub fn verify(signed: &[u8]) -> Option<(PublicKey, &[u8])> {
    let (key, rest) = signed.split_first_chunk::<32>()?;
    let (signature, content) = rest.split_first_chunk::<64>()?;
    let signature = Signature::from_bytes(signature);
    VerifyingKey::from_bytes(key).ok()?.verify_strict(content, &signature).ok()?;
    Some((Bytes(*key), content))
}

/// One side of a key exchange.
pub struct Exchange(StaticSecret);

impl Exchange {
    pub fn new(secret: Secret) -> Self {
        Self(derive::<32>(&secret.0, "exchange").into())
    }

    pub fn public_key(&self) -> PublicKey {
        Bytes(x25519_dalek::PublicKey::from(&self.0).to_bytes())
    }

    /// A cipher that only the two have. `None` for a key that would make it guessable.
    pub fn cipher(&self, other: PublicKey) -> Option<Cipher> {
        let shared = self.0.diffie_hellman(&other.0.into());
        shared.was_contributory().then(|| Cipher::new(shared.as_bytes()))
    }
}
