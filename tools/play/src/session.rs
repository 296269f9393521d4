//! Whatever keeps a park running for someone who watches it.

use parkforge_sim::World;
use parkforge_sim::action::Action;
use parkforge_stream::Result;

/// A park that runs here alone, or in step with others.
pub trait Session {
    /// The park. Change it only through [`Session::act`].
    fn world(&mut self) -> &mut World;

    /// Lets one tick's time pass.
    fn advance(&mut self) -> Result<()>;

    /// Carries out an action, or asks for that.
    fn act(&mut self, action: Action) -> Result<()>;

    /// What has happened since the last call that the user should know of.
    fn take_news(&mut self) -> Vec<String> {
        Vec::new()
    }
}

/// A park that nobody else has.
pub struct Local(pub World);

impl Session for Local {
    fn world(&mut self) -> &mut World {
        &mut self.0
    }

    fn advance(&mut self) -> Result<()> {
        self.0.tick()
    }

    fn act(&mut self, action: Action) -> Result<()> {
        self.0.execute(&action).map(drop)
    }
}
