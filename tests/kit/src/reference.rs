//! OpenRCT2's own `openrct2-cli`, as the judge of what we write.

use std::ffi::OsStr;
use std::fs;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{Run, TempDir, scratch};

const VARIABLE: &str = "PARKFORGE_REFERENCE";
/// The game refuses a g1.dat with fewer.
const G1_ELEMENTS: u32 = 29_294;

/// The reference with a user folder of its own, empty at first, and a blank stand-in for RCT2's art.
///
/// The game installs there whatever a park has packed, so take a new one for each such park. The first run indexes
/// the official objects, which takes a second or two.
pub struct Reference {
    program: PathBuf,
    home: TempDir,
}

impl Reference {
    /// The program that `PARKFORGE_REFERENCE` names. Panics if it is not set.
    pub fn fresh() -> Self {
        Self::if_set().unwrap_or_else(|| panic!("set {VARIABLE} to the path of openrct2-cli"))
    }

    /// [`Reference::fresh`], or `None` if the variable is not set.
    pub fn if_set() -> Option<Self> {
        std::env::var_os(VARIABLE).map(Self::at)
    }

    /// Another build, such as an old release.
    pub fn at(program: impl Into<PathBuf>) -> Self {
        let reference = Self { program: program.into(), home: scratch() };
        reference.furnish().expect("a writable temporary folder");
        reference
    }

    fn furnish(&self) -> std::io::Result<()> {
        let rct2 = self.rct2();
        for folder in [self.objects(), rct2.join("Data"), rct2.join("ObjData")] {
            fs::create_dir_all(folder)?;
        }
        let mut g1 = G1_ELEMENTS.to_le_bytes().to_vec();
        g1.resize(8 + 16 * G1_ELEMENTS as usize, 0);
        fs::write(rct2.join("Data/g1.dat"), g1)?;
        // `simulate` starts a server: keep it on loopback, unlisted, and off the ports of other tests.
        let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port();
        let network = format!("listen_address = \"127.0.0.1\"\nadvertise = false\ndefault_port = {port}");
        let config = format!(
            "[general]\ngame_path = {:?}\nlandscape_smoothing = false\n\n[network]\n{network}\n",
            rct2.display().to_string()
        );
        fs::write(self.home.path().join("OpenRCT2/config.ini"), config)
    }

    /// The user's object folder.
    pub fn objects(&self) -> PathBuf {
        self.home.path().join("OpenRCT2/object")
    }

    /// The stand-in RCT2 install, with `Data/g1.dat` and an empty `ObjData`.
    pub fn rct2(&self) -> PathBuf {
        self.home.path().join("rct2")
    }

    /// The command, without arguments.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.env("XDG_CONFIG_HOME", self.home.path());
        command
    }

    /// Runs it in `folder`. It logs errors for RCT2's absent art, so judge by the exit status.
    pub fn run<A: AsRef<OsStr>>(&self, folder: &Path, args: impl IntoIterator<Item = A>) -> Run {
        Run::of(self.command().current_dir(folder).args(args))
    }
}
