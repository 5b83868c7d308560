//! Lines of prose above a file that announces its own format. A table's titles are its reader's job.

use graphgames_board::excerpt;

use crate::Format;
use crate::signatures::detect;
use crate::syntax::graph6::is_code;
use crate::table::{Sample, TITLES, has_colons};
use crate::text::{Head, is_comment};

/// The titles of a file, and what follows them.
pub(crate) struct Titled {
    /// The last line of the titles.
    pub line: u64,
    pub notes: Vec<String>,
    pub rest: Head,
}

/// The titles above a file that announces a format only below them, which must be `wanted` if given.
pub(crate) fn find(head: &Head, wanted: Option<Format>) -> Option<Titled> {
    let lines = (1..).zip(head.text.split_inclusive('\n'));
    let (mut offset, mut notes) = (0, Vec::new());
    for (line, text) in lines {
        offset += text.len();
        if is_comment(text.trim()) {
            continue;
        }
        if notes.len() == TITLES
            || !is_prose(text.trim())
            || notes.is_empty() && announced(head).is_some()
        {
            return None;
        }
        notes.push(format!("line {line}, {}, was skipped as a title", excerpt(text.trim())));
        let rest = Head { text: head.text[offset..].to_owned(), complete: head.complete };
        if announced(&rest).is_some_and(|format| wanted.is_none_or(|wanted| wanted == format)) {
            return Some(Titled { line, notes, rest });
        }
    }
    None
}

fn is_prose(line: &str) -> bool {
    let words = line.split_whitespace().filter(|word| word.starts_with(char::is_alphabetic));
    line.starts_with(char::is_alphabetic)
        && words.count() >= 2
        && !line.contains(['{', '[', '<', '='])
}

/// The format, if the text has signs of it that no edge list has.
fn announced(head: &Head) -> Option<Format> {
    let format = detect(head, &Sample::of(head, None));
    let no_name =
        |line: &str| line.len() > 8 || !line.bytes().all(|byte| byte.is_ascii_alphabetic());
    let is_sure = match format {
        Format::Graph6 => head.lines().all(is_code) && head.lines().any(no_name),
        Format::Dimacs => head.lines().any(|line| line.starts_with(['p', 'P'])),
        Format::Adjacency => has_colons(head) && head.lines().next()?.contains(':'),
        Format::Showg
        | Format::Genreg
        | Format::Pajek
        | Format::Plantri
        | Format::Listing
        | Format::Dot
        | Format::Gml
        | Format::GraphMl
        | Format::Json => true,
        _ => false,
    };
    is_sure.then_some(format)
}
