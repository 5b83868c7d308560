//! The benchmark's entry point. It is no binary, so that `cargo install --git` finds only the command.

fn main() {
    graphgames_bench::run();
}
