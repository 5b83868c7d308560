//! Work that cannot look at a budget, and so is given a thread that nobody has to wait for.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::Builder;
use std::time::Duration;

use crate::{Budget, Stop};

/// Fewer bytes than this are freed within a few hundredths of a second.
const LARGE: usize = 32 << 20;
/// Enough to free a tree by recursion. Only the part that is used takes memory.
const STACK: usize = 256 << 20;

/// Frees `value`, which holds about so many `bytes`, without delaying the caller.
///
/// Freeing is much quicker than searching, so the next search does not fill memory faster than this
/// empties it.
#[inline]
pub(crate) fn discard(value: impl Send + 'static, bytes: usize) {
    if bytes >= LARGE {
        drop_elsewhere(Box::new(value));
    }
}

#[cold]
fn drop_elsewhere(value: Box<dyn Send>) {
    // Where the system refuses a thread, the value is dropped here with the closure.
    Builder::new().stack_size(STACK).spawn(move || drop(value)).ok();
}

/// The result of `work`, unless the budget ends first. The work then runs on to its end unheeded.
pub fn wait_for<T: Send + 'static>(
    budget: &Budget,
    work: impl FnOnce() -> T + Clone + Send + 'static,
) -> Result<T, Stop> {
    let ((sender, receiver), copy) = (mpsc::channel(), work.clone());
    let Ok(thread) = Builder::new().stack_size(STACK).spawn(move || drop(sender.send(copy())))
    else {
        return Ok(work());
    };
    loop {
        match receiver.recv_timeout(Duration::from_millis(20)) {
            Ok(result) => return Ok(result),
            Err(RecvTimeoutError::Timeout) => budget.spend(0)?,
            Err(RecvTimeoutError::Disconnected) => {
                std::panic::resume_unwind(thread.join().expect_err("only a panic sends nothing"))
            }
        }
    }
}
