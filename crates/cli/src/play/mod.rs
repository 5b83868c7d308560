//! `graphgames play`: its arguments, and who takes which seat.

mod session;
mod view;

use std::time::Duration;

use graphgames::play::{Opponent, Position};
use graphgames::policy::Strategy;
use graphgames::{Board, Boards, Request};

use crate::args::{self, Input, LimitArgs};
use crate::console::Console;
use crate::question::QuestionArgs;
use crate::{Exit, Failure};
use session::Session;

/// The time for each of the computer's moves, unless `--time` gives one.
const TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
#[command(
    after_help = EXAMPLES,
    mut_arg("start", |start| start.value_name("V").help("Start the token on this vertex [default: the first vertex]")),
    mut_arg("time", |time| time.help("The time for each reply or hint [default: 10s]")),
    mut_arg("board", |board| board.help("An expression such as 'gp(7,2)', or a file with one board"))
)]
pub struct Args {
    #[arg(help = args::games())]
    game: String,
    /// The players whose moves are typed, such as 2 or 1,2, or none [default: 1, or the policy's opponent]
    #[arg(long = "as", value_name = "PLAYER,...", value_parser = people)]
    people: Option<People>,
    /// Who plays the others: perfect, or a name from `graphgames policy`
    #[arg(long, value_name = "NAME", default_value = "perfect")]
    against: String,
    /// Show the value of every move at each turn
    #[arg(long)]
    hints: bool,
    #[command(flatten)]
    question: QuestionArgs,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    limits: LimitArgs,
}

const EXAMPLES: &str = "Examples:
  graphgames play mac petersen --as 2
  graphgames play rav 'dihedral(5)' --against involution
  graphgames play lcs 'grid(3,4)' --as 1,2 --hints";

#[derive(Clone)]
struct People(Vec<u32>);

fn people(text: &str) -> Result<People, &'static str> {
    let numbers = text.split(',').filter(|_| text != "none").map(|player| player.trim().parse());
    let numbers = numbers.collect::<Result<_, _>>();
    numbers.map(People).map_err(|_| "give players' numbers, such as 2 or 1,2, or none")
}

pub fn run(args: &Args, console: &Console) -> Result<Exit, Failure> {
    let request = request(args, console)?;
    let board = console.read(|| board(&args.input))?;
    board.notes().iter().for_each(|note| console.note(note));
    let position = Position::new(&board, &request)?;
    let (opponent, people) = seats(args, &position)?;
    Session::new(position, opponent, people, console).run(args.hints)
}

fn board(input: &Input) -> Result<Board, Failure> {
    if input.board == "-" {
        return Err(Failure::Usage(
            "play reads the moves from standard input: put the board in a file",
        ));
    }
    let mut boards = Boards::open(&input.board, &input.options())?;
    match (boards.next().transpose()?, boards.next().transpose()?) {
        (Some(board), None) => Ok(board),
        _ => Err(Failure::Usage("play needs one board, and the file holds more")),
    }
}

/// The computer's way to play, and the players whose moves are typed.
fn seats(args: &Args, position: &Position) -> Result<(Opponent, Vec<u32>), Failure> {
    let people = args.people.clone().map(|people| people.0);
    if people.iter().flatten().any(|player| !(1..=position.players).contains(player)) {
        return Err(Failure::Usage("--as takes numbers from 1 to the number of players"));
    }
    if args.against.eq_ignore_ascii_case("perfect") {
        return Ok((Opponent::Perfect, people.unwrap_or(vec![1])));
    }
    let strategy = Strategy::named(&args.against)?;
    let player = position.policy_player(strategy)?;
    match people.unwrap_or(vec![3 - player]) {
        people if people.contains(&player) => {
            Err(Failure::Usage("the policy plays for a player whom --as names: leave --as out"))
        }
        people => Ok((Opponent::Policy(strategy), people)),
    }
}

fn request(args: &Args, console: &Console) -> Result<Request, Failure> {
    if args.question.is_all_starts() {
        return Err(Failure::Usage("a game has one start, so --start cannot be all"));
    }
    let mut limits = args.limits.watched(&console.monitor);
    limits.time.get_or_insert(TIME);
    args.question.request(args.game.parse()?, limits)
}
