//! Where a proof comes from.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use kalaha_engine::Claim;

use crate::solving::bounds_file;

/// It is compiled in, so that an installed command can check it from any folder.
const SIX_STONE_PROOF: &[u8] = include_bytes!("../../../../engine/data/proof6.tsv");

#[derive(Args)]
pub struct ProofFile {
    /// A file of proven bounds [default: the built-in proof of the 6-stone game]
    file: Option<PathBuf>,
}

impl ProofFile {
    pub fn claims(&self) -> Result<Vec<Claim>> {
        match &self.file {
            Some(file) => bounds_file::read(file),
            None => Ok(bounds_file::parse_all(SIX_STONE_PROOF)?.0),
        }
    }
}
