//! `graphgames completions` and `graphgames manual`, both made from the definition of the command line.

use std::io::Write;
use std::path::PathBuf;

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::console::Console;
use crate::file::OutFile;
use crate::{Exit, Failure};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  graphgames completions bash > ~/.local/share/bash-completion/completions/graphgames
  graphgames completions fish > ~/.config/fish/completions/graphgames.fish")]
pub struct Completions {
    /// The shell
    #[arg(value_enum, ignore_case = true)]
    shell: Shell,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  graphgames manual | man -l -
  graphgames manual -o ~/.local/share/man/man1")]
pub struct Manual {
    /// Write a page for every command into this directory [default: print the main page]
    #[arg(short, long, value_name = "DIRECTORY")]
    output: Option<PathBuf>,
}

pub fn completions(
    args: &Completions,
    mut command: Command,
    console: &Console,
) -> Result<Exit, Failure> {
    // The generator panics if it cannot write, as to a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "graphgames", &mut script);
    console.print(|out| out.write_all(&script))?;
    Ok(Exit::Done)
}

pub fn manual(args: &Manual, command: Command, console: &Console) -> Result<Exit, Failure> {
    let mut command = command.disable_help_subcommand(true);
    match &args.output {
        None => console.print(|out| Man::new(command).render(out))?,
        Some(folder) => {
            let made = std::fs::create_dir_all(folder);
            made.map_err(|error| Failure::File(folder.clone(), error.to_string()))?;
            command.build();
            for page in command.get_subcommands().chain([&command]).cloned().map(Man::new) {
                let mut file = OutFile::create(&folder.join(page.get_filename()), "")?;
                file.write(|out| page.render(out)).and_then(|()| file.finish())?;
            }
        }
    }
    Ok(Exit::Done)
}
