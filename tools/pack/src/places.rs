//! Where objects and the games' art may be.

use std::path::{Path, PathBuf};

use parkforge_files::{find_relative, read_text};
use parkforge_stream::{Error, Result};

/// Whose folder an object is in. Of two objects of one name, the one in the earlier kind wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    /// Named by the user for this run.
    Given,
    /// OpenRCT2's own.
    Game,
    /// The player's, in OpenRCT2's user folder or RCT2's ObjData.
    Player,
}

/// The folders that a [`Library`](crate::Library) draws on. The default is none.
#[derive(Clone, Debug, Default)]
pub struct Places {
    /// Folders of objects, which are searched to any depth.
    pub objects: Vec<(Owner, PathBuf)>,
    /// An install of RCT2 or RCT Classic.
    pub rct2: Option<PathBuf>,
    /// An install of RCT1.
    pub rct1: Option<PathBuf>,
    /// OpenRCT2's data folder.
    pub game: Option<PathBuf>,
    /// Where the indexes of large folders are kept between runs.
    pub cache: Option<PathBuf>,
}

impl Places {
    /// The folders that the user named. Fails if one is not what it should be.
    ///
    /// The cache is `PARKFORGE_CACHE`, or else `parkforge` in the system's cache folder.
    pub fn given(objects: &[PathBuf], rct2: Option<&Path>) -> Result<Self> {
        let usual_cache = || Some(dirs::cache_dir()?.join("parkforge"));
        let cache = std::env::var_os("PARKFORGE_CACHE").map(PathBuf::from).or_else(usual_cache);
        let mut places = Self { cache, ..Self::default() };
        for folder in objects {
            folder.metadata().map_err(|cause| Error::new(format_args!("--objects: {cause}")).in_file(folder))?;
            places.objects.push((Owner::Given, folder.clone()));
        }
        if let Some(folder) = rct2 {
            if g1_file(folder).or(obj_data(folder)).is_none() {
                return Err(Error::new("--rct2: this is no install of RCT2, which has Data/g1.dat").in_file(folder));
            }
            places.add_rct2(folder.to_owned());
        }
        Ok(places)
    }

    /// Adds OpenRCT2's install and user folder, if they are in the usual places, and the games that its settings name.
    #[must_use]
    pub fn with_installed(self) -> Self {
        self.with_openrct2(usual_data_folders(), usual_user_folders())
    }

    /// [`Places::with_installed`], from these candidates.
    #[must_use]
    pub fn with_openrct2(mut self, data_folders: Vec<PathBuf>, user_folders: Vec<PathBuf>) -> Self {
        self.game = data_folders.into_iter().find(|data| data.join("object").is_dir());
        self.objects.extend(self.game.iter().map(|data| (Owner::Game, data.join("object"))));
        for user in user_folders {
            let objects = user.join("object");
            self.objects.extend(objects.is_dir().then_some((Owner::Player, objects)));
            let settings = read_text(&user.join("config.ini")).unwrap_or_default();
            if let Some(rct2) = setting(&settings, "game_path").filter(|_| self.rct2.is_none()) {
                self.add_rct2(rct2);
            }
            self.rct1 = self.rct1.or_else(|| setting(&settings, "rct1_path"));
        }
        self
    }

    fn add_rct2(&mut self, folder: PathBuf) {
        self.objects.extend(obj_data(&folder).map(|objects| (Owner::Player, objects)));
        self.rct2 = Some(folder);
    }

    /// The folder of the game's fixes for official scenarios.
    pub fn scenario_patches(&self) -> Option<PathBuf> {
        // Someone who names the game's `data/object` has the game at hand too.
        let beside = self.objects.iter().map(|(_, folder)| folder.join(".."));
        self.game.iter().cloned().chain(beside).map(|data| data.join("scenario_patches")).find(|folder| folder.is_dir())
    }
}

/// The first of these that exists below `folder`, in any letter case.
pub(crate) fn first_of(folder: &Path, names: &[&str]) -> Option<PathBuf> {
    names.iter().find_map(|name| find_relative(folder, name).ok())
}

pub(crate) fn g1_file(rct2: &Path) -> Option<PathBuf> {
    first_of(rct2, &["Data/g1.dat", "Assets/g1.dat"])
}

pub(crate) fn obj_data(rct2: &Path) -> Option<PathBuf> {
    first_of(rct2, &["ObjData", "Assets"])
}

/// A folder that config.ini names, if it exists.
fn setting(settings: &str, key: &str) -> Option<PathBuf> {
    let pairs = settings.lines().filter_map(|line| line.split_once('='));
    let value = pairs.rev().find(|(name, _)| name.trim() == key)?.1.trim();
    let quoted = value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let path = quoted.map_or(value.to_owned(), |text| text.replace("\\\"", "\"").replace(r"\\", r"\"));
    Some(PathBuf::from(path)).filter(|folder| folder.is_dir())
}

const FLATPAK: &str = "io.openrct2.OpenRCT2";

fn usual_user_folders() -> Vec<PathBuf> {
    let usual = if cfg!(windows) { dirs::document_dir() } else { dirs::config_dir() };
    let flatpak = dirs::home_dir().map(|home| home.join(".var/app").join(FLATPAK).join("config"));
    [usual, flatpak].into_iter().flatten().map(|folder| folder.join("OpenRCT2")).collect()
}

fn usual_data_folders() -> Vec<PathBuf> {
    let below = |folders: Vec<Option<PathBuf>>, rest: &str| -> Vec<_> {
        folders.into_iter().flatten().map(|folder| folder.join(rest)).collect()
    };
    if cfg!(windows) {
        let programs = ["ProgramFiles", "ProgramFiles(x86)"].map(|name| std::env::var_os(name).map(PathBuf::from));
        [below(programs.into(), "OpenRCT2/data"), below(vec![dirs::document_dir()], "OpenRCT2/bin/data")].concat()
    } else if cfg!(target_os = "macos") {
        below(vec![Some("/".into()), dirs::home_dir()], "Applications/OpenRCT2.app/Contents/Resources")
    } else {
        let shared = ["/usr/local/share", "/usr/share", "/usr/share/games", "/var/lib"].map(|path| Some(path.into()));
        let flatpak = format!("flatpak/app/{FLATPAK}/current/active/files/share/openrct2");
        [below(shared.into(), "openrct2"), below(vec![dirs::data_dir(), Some("/var/lib".into())], &flatpak)].concat()
    }
}
