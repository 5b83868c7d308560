//! What an expression may refer to.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::path::Path;
use std::sync::Arc;

use crate::{Board, Result};

/// What reads the file of `file("...")`.
pub trait Files: Debug + Send + Sync + std::panic::RefUnwindSafe {
    /// The one board in a file.
    fn board(&self, path: &Path) -> Result<Board>;
}

/// Variables, and perhaps files. The default has neither, so it is safe for anyone's expression.
#[derive(Clone, Debug, Default)]
pub struct Scope {
    pub(crate) variables: BTreeMap<String, i64>,
    /// The expression that each variable for a board stands for.
    pub(crate) boards: BTreeMap<String, String>,
    pub(crate) files: Option<Arc<dyn Files>>,
}

impl Scope {
    /// Gives a variable its value.
    pub fn with_variable(mut self, name: impl Into<String>, value: i64) -> Self {
        self.variables.insert(name.into(), value);
        self
    }

    /// Lets a variable stand for the board of `expression`, which has no variables itself.
    pub fn with_board(mut self, name: impl Into<String>, expression: impl Into<String>) -> Self {
        self.boards.insert(name.into(), expression.into());
        self
    }

    /// Allows `file("...")`.
    pub fn with_files(self, files: impl Files + 'static) -> Self {
        Self { files: Some(Arc::new(files)), ..self }
    }
}
