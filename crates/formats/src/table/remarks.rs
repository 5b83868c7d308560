//! Notes on an edge list that was read as written, but perhaps not as meant.

use std::collections::HashMap;

use graphgames_board::excerpt;
use unicode_normalization::UnicodeNormalization;

use super::edge_list::{EdgeList, number};

pub(crate) fn on(list: &EdgeList, may_have_title: bool) -> Vec<String> {
    let odd_name = look_alikes(list).or_else(|| word_among_numbers(list));
    let title = may_have_title.then(|| title(list)).flatten();
    [title, odd_name, empty_cell(list)].into_iter().flatten().collect()
}

/// A title above a graph with words for names cannot be told from an edge, but it shows as a
/// first row that nothing else mentions.
fn title(list: &EdgeList) -> Option<String> {
    let row = list.rows[0];
    let wordy = row.vertices().all(|v| number(list.draft.name(v)).is_none());
    (wordy && list.rows.len() > 1 && list.first_row_is_apart()).then(|| {
        let (line, text) = (row.line, list.quote(row));
        format!("line {line}, {text}, is a component of its own; if it is a title, put # before it")
    })
}

/// Under column titles, a row with one name is for an isolated vertex, or else has lost a cell.
fn empty_cell(list: &EdgeList) -> Option<String> {
    let mut lone = list.rows.iter().filter(|row| list.titled && row.second.is_none()).peekable();
    lone.peek()?;
    let joined = list.mentioned(list.rows.iter().filter(|row| row.second.is_some()));
    let row = lone.find(|row| joined[row.first as usize])?;
    Some(format!("line {}, {}, has no second name and adds nothing", row.line, list.quote(*row)))
}

/// Two names that may be one vertex spelt in two ways, such as `1` and `1.0`, or `Bob` and `bob`.
fn look_alikes(list: &EdgeList) -> Option<String> {
    let mut variants = HashMap::new();
    list.draft.names.iter().find_map(|name| {
        let plain = plain_form(name).filter(|plain| **plain != **name)?;
        let other =
            list.draft.names.get(plain.as_str()).or_else(|| variants.insert(plain, name))?;
        Some(format!("{} and {} are different vertices", excerpt(other), excerpt(name)))
    })
}

/// None for a single letter, since `a` and `A` are often different on purpose.
fn plain_form(name: &str) -> Option<String> {
    let folded: String = name.trim().trim_end_matches('.').nfkc().collect();
    match (number(&folded), folded.parse::<f64>()) {
        (Some(whole), _) => Some(whole.to_string()),
        (None, Ok(value)) => Some(value.to_string()),
        _ => (folded.len() > 1).then(|| folded.to_lowercase()),
    }
}

/// One or two words, such as `NaN`, among names that are otherwise numbers.
fn word_among_numbers(list: &EdgeList) -> Option<String> {
    let words: Vec<_> =
        list.draft.names.iter().filter(|name| number(name).is_none()).take(3).collect();
    let few = (1..=2).contains(&words.len()) && list.draft.names.len() > 3 * words.len();
    few.then(|| {
        format!("{} was read as a vertex, though most names are numbers", excerpt(words[0]))
    })
}
