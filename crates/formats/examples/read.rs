//! Reads a file and does nothing else, for timing the readers.

use graphgames_board::Result;
use graphgames_formats::{Boards, ReadOptions};

fn main() -> Result<()> {
    let path = std::env::args().nth(1).expect("give the path of a file");
    let (mut graphs, mut edges) = (0, 0);
    for board in Boards::from_path(path.as_ref(), ReadOptions::default())? {
        (graphs, edges) = (graphs + 1, edges + board?.graph().size());
    }
    println!("{graphs} graphs, {edges} edges");
    Ok(())
}
