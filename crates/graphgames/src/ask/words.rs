//! Small turns of phrase.

/// A count with its noun: `1 move`, `2 moves`.
pub fn counted(count: impl ToString, one: &str, many: &str) -> String {
    let count = count.to_string();
    format!("{count} {}", if count == "1" { one } else { many })
}

/// `a, b or c`.
pub(crate) fn listed(items: &[impl AsRef<str>], conjunction: &str) -> String {
    match &Vec::from_iter(items.iter().map(AsRef::as_ref))[..] {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {last}", most.join(", "))
        }
        few => few.concat(),
    }
}

/// Lines of this width that break at spaces only, so that names stay whole.
pub fn wrapping(width: usize) -> textwrap::Options<'static> {
    textwrap::Options::new(width)
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
}
