//! Replaces the hashes in the app's import names with small numbers.
//!
//! wasm-bindgen ends each name in a hash, both in the wasm and in its script. The hashes do not
//! compress, and would add 5 KB to the first load. wasm-opt cannot rename them in the script.

use std::collections::HashMap;

use anyhow::Result;

use crate::{app::NAME, folder::Folder};

const PREFIX: &[u8] = b"__wbg_";
const HASH_LENGTH: usize = 16;

pub fn replace_import_hashes(site: &Folder) -> Result<()> {
    let (script_path, wasm_path) = (format!("app/{NAME}.js"), format!("app/{NAME}_bg.wasm"));
    let (mut script, mut wasm) = (site.read(&script_path)?, site.read(&wasm_path)?);
    number_imports([&mut script, &mut wasm]);
    site.write(&script_path, script)?;
    site.write(&wasm_path, wasm)
}

/// Every name keeps its length, so nothing else in the files moves.
fn number_imports(files: [&mut [u8]; 2]) {
    let mut hashes_by_stem: HashMap<Vec<u8>, Vec<Vec<u8>>> = HashMap::new();
    for file in files {
        for start in 0..file.len() {
            let Some(length) = stem_length(&file[start..]) else { continue };
            let (stem, hash) = file[start..][..length + HASH_LENGTH].split_at_mut(length);
            let hashes = hashes_by_stem.entry(stem.to_vec()).or_default();
            if !hashes.iter().any(|known| known == hash) {
                hashes.push(hash.to_vec());
            }
            let number = hashes.iter().take_while(|known| *known != hash).count();
            hash.copy_from_slice(format!("{number:0HASH_LENGTH$}").as_bytes());
        }
    }
}

/// The length of `__wbg_name_`, if `bytes` start with that and a hash.
fn stem_length(bytes: &[u8]) -> Option<usize> {
    let rest = bytes.strip_prefix(PREFIX)?;
    let is_in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
    let name = &rest[..rest.iter().take_while(is_in_name).count()];
    let (stem, hash) = name.split_at(name.len().checked_sub(HASH_LENGTH)?);
    (stem.ends_with(b"_") && hash.iter().all(u8::is_ascii_hexdigit))
        .then_some(PREFIX.len() + stem.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_import_gets_the_same_number_in_both_files_and_a_different_hash_gets_another() {
        let mut script = *b"__wbg_get_aaaaaaaaaaaaaaa1: __wbg_get_bbbbbbbbbbbbbbb2: __wbg_ptr";
        let mut wasm = *b"\x1a__wbg_get_bbbbbbbbbbbbbbb2\0\x1a__wbg_set_ccccccccccccccc3\0";
        number_imports([&mut script, &mut wasm]);
        assert_eq!(&script, b"__wbg_get_0000000000000000: __wbg_get_0000000000000001: __wbg_ptr");
        assert_eq!(&wasm, b"\x1a__wbg_get_0000000000000001\0\x1a__wbg_set_0000000000000000\0");
    }
}
