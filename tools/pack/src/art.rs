//! The sprites of installed games, read when first asked for.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use parkforge_dat::Dat;
use parkforge_files::read;
use parkforge_g1::ImageTable;
use parkforge_parkobj::Art;
use parkforge_stream::{Context, Result};

use crate::places::{Places, first_of, g1_file, obj_data};

type Table = Option<Arc<ImageTable>>;

/// RCT2's and RCT1's art, as far as it is installed.
#[derive(Debug, Default)]
pub struct GameArt {
    rct2: Option<PathBuf>,
    rct1: Option<PathBuf>,
    g1: OnceLock<Table>,
    csg: OnceLock<Table>,
    /// By file stem in upper case.
    objects: OnceLock<HashMap<String, (PathBuf, OnceLock<Table>)>>,
    problems: Mutex<Vec<String>>,
}

impl GameArt {
    pub(crate) fn new(places: &Places) -> Self {
        Self { rct2: places.rct2.clone(), rct1: places.rct1.clone(), ..Self::default() }
    }

    /// A line for each file so far that was there but could not be used, each given once.
    pub fn take_problems(&self) -> Vec<String> {
        let mut problems = std::mem::take(&mut *self.problems.lock().unwrap_or_else(PoisonError::into_inner));
        problems.sort();
        problems
    }

    fn load(&self, file: &Path, parse: impl FnOnce(Vec<u8>) -> Result<ImageTable>) -> Table {
        let note = |error: &_| {
            self.problems.lock().unwrap_or_else(PoisonError::into_inner).push(format!("{error}; its art is left out"));
        };
        read(file).and_then(parse).in_file(file).inspect_err(note).ok().map(Arc::new)
    }
}

fn key(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().to_uppercase()
}

impl Art for GameArt {
    fn g1(&self) -> Table {
        let parse = |bytes| Ok(ImageTable::from_vec(bytes)?.with_rct2_numbers());
        self.g1.get_or_init(|| self.load(&g1_file(self.rct2.as_ref()?)?, parse)).clone()
    }

    fn csg(&self) -> Table {
        let load = || {
            let rct1 = self.rct1.as_ref()?;
            let index = first_of(rct1, &["Data/CSG1I.DAT", "RCTdeluxe_install/Data/CSG1I.DAT"])?;
            let data = first_of(rct1, &["Data/CSG1.DAT", "Data/CSG1.1"])?;
            /// Objects count sprites as Loopy Landscapes does, and the game accepts no other edition.
            const SPRITES: usize = 69_917;
            self.load(&data, |data| ImageTable::from_csg(&read(&index)?, data)).filter(|table| table.len() == SPRITES)
        };
        self.csg.get_or_init(load).clone()
    }

    fn obj_data(&self, file: &str) -> Table {
        let objects = self.objects.get_or_init(|| {
            let folder = self.rct2.as_deref().and_then(obj_data);
            let is_object = |path: &Path| parkforge_files::has_extension(path, &["dat", "pob"]);
            let files = parkforge_files::walk(folder.as_slice(), None, is_object).into_iter().flatten();
            files.map(|input| (key(&input.path), (input.path, OnceLock::new()))).collect()
        });
        let (path, table) = objects.get(&key(Path::new(file)))?;
        table.get_or_init(|| self.load(path, |bytes| Ok(Dat::read(&bytes)?.images.into_table()))).clone()
    }
}
