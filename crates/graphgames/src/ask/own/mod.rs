//! Games that a user defines.

mod play;
mod rules;

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, OnceLock};

use graphgames_rules::State;

use crate::{Board, Error};
pub(crate) use rules::Fault;
use rules::failure;
pub use rules::{Rules, Ruling};

/// [`Rules`] of any type.
trait AnyRules: Send + Sync {
    fn begin(&self, board: Board, fault: Fault) -> Result<Box<dyn State + '_>, Error>;
    fn identity(&self) -> Ruling<String>;
    fn host(&self, search: &mut (dyn FnMut() + Send));
}

impl<R: Rules> AnyRules for R {
    fn begin(&self, board: Board, fault: Fault) -> Result<Box<dyn State + '_>, Error> {
        Ok(Box::new(play::Play::new(self, board, fault)?))
    }

    fn identity(&self) -> Ruling<String> {
        Rules::identity(self)
    }

    fn host(&self, search: &mut (dyn FnMut() + Send)) {
        Rules::host(self, search);
    }
}

/// A user's rules, as a question holds them. Only clones are equal.
#[derive(Clone)]
pub struct Own(Arc<AssertUnwindSafe<Shared>>);

struct Shared {
    rules: Box<dyn AnyRules>,
    name: String,
    identity: OnceLock<Result<String, Error>>,
}

impl Own {
    pub(super) fn new(rules: impl Rules) -> Self {
        let (name, identity) = (rules.name(), OnceLock::new());
        Self(Arc::new(AssertUnwindSafe(Shared { rules: Box::new(rules), name, identity })))
    }

    pub(crate) fn name(&self) -> &str {
        &self.0.name
    }

    pub(crate) fn identity(&self) -> Result<&str, Error> {
        let find = || self.0.rules.identity().map_err(|cause| failure(self.name(), cause));
        self.0.identity.get_or_init(find).as_deref().map_err(Error::clone)
    }

    pub(super) fn begin(&self, board: Board, fault: &Fault) -> Result<Box<dyn State + '_>, Error> {
        self.0.rules.begin(board, fault.clone())
    }

    pub(super) fn host<T: Send>(&self, mut search: impl FnMut() -> T + Send) -> T {
        let mut found = None;
        self.0.rules.host(&mut || found = Some(search()));
        found.expect("a host runs its search")
    }
}

impl fmt::Debug for Own {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl PartialEq for Own {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Own {}
