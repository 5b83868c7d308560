//! Matrix Market: a banner, the size, and then the entries with their places or column by column.

use graphgames_board::{Error, Labels, Result, limits};

use crate::ReadOptions;
use crate::draft::Found;
use crate::entries::Matrix;
use crate::text::{Head, Lines, is_comment, numbered, whole};

pub(crate) fn begins(head: &Head) -> bool {
    head.text.lines().any(is_banner)
}

fn is_banner(line: &str) -> bool {
    let name = line.trim_start().strip_prefix('%').map(|rest| rest.trim_start_matches('%'));
    name.and_then(|name| name.get(..12))
        .is_some_and(|name| name.eq_ignore_ascii_case("MatrixMarket"))
}

struct Banner {
    coordinates: bool,
    pattern: bool,
    symmetric: bool,
}

impl Banner {
    fn parse(line: &str) -> Result<Self> {
        match line.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            [
                _,
                "matrix",
                shape @ ("coordinate" | "array"),
                field @ ("pattern" | "integer" | "unsigned-integer" | "real"),
                symmetry @ ("general" | "symmetric"),
            ] if is_banner(line) => Ok(Self {
                coordinates: shape == "coordinate",
                pattern: field == "pattern",
                symmetric: symmetry == "symmetric",
            }),
            _ => Err(Error::syntax("this is not the banner of an adjacency matrix").with_help(
                "it reads `%%MatrixMarket matrix`, then coordinate or array, then pattern, \
                 integer or real, then general or symmetric",
            )),
        }
    }

    /// The order and the number of entries.
    fn size(&self, line: &str) -> Result<(usize, u128)> {
        let numbers = line.split_whitespace().take(4).map(whole).collect::<Result<Vec<_>>>()?;
        let (rows, columns, entries) = match (self.coordinates, &numbers[..]) {
            (true, &[rows, columns, entries]) => (rows, columns, Some(entries)),
            (false, &[rows, columns]) => (rows, columns, None),
            _ => {
                return Err(Error::syntax("expected the size of the matrix")
                    .with_help("it follows the comments, with no `%` before it"));
            }
        };
        if rows != columns {
            return Err(Error::value(format!("the matrix is {rows} by {columns}, so not square")));
        }
        let (order, _) = limits::check_graph(rows, entries.unwrap_or(0))?;
        let all = if self.symmetric { rows * (rows + 1) / 2 } else { rows * rows };
        Ok((order, entries.unwrap_or(all)))
    }
}

pub(crate) fn read(lines: &mut Lines, options: ReadOptions) -> Result<Option<Found>> {
    loop {
        if !lines.advance_raw()? {
            return Ok(None);
        }
        if is_banner(lines.current()) || !is_comment(lines.current()) {
            break;
        }
    }
    let banner = Banner::parse(lines.current()).map_err(|error| lines.blame(error))?;
    lines.advance()?;
    let (order, promised) = banner.size(lines.current()).map_err(|error| lines.blame(error))?;
    let (mut matrix, size_line, mut found) = (Matrix::new(order, options)?, lines.number, 0);
    let top = |column| if banner.symmetric { column } else { 0 };
    let mut places =
        (0..order).flat_map(|column| (top(column)..order).map(move |row| (row, column)));
    let mut add = |line: &str| {
        let mut words = line.split_whitespace();
        let mut next = || words.next().ok_or_else(|| Error::syntax("this entry is cut short"));
        let mut index = || Ok::<_, Error>(numbered(next()?, 1, order)? as usize);
        let (row, column) = match banner.coordinates {
            true => (index()?, index()?),
            false => places.next().ok_or_else(|| Error::syntax("the matrix is full already"))?,
        };
        matrix.set(
            row,
            column,
            if banner.pattern && banner.coordinates { "1" } else { next()? },
        )?;
        next().map_or(Ok(()), |_| Err(Error::syntax("this line has more than one entry needs")))
    };
    while lines.advance()? {
        add(lines.current()).map_err(|error| lines.blame(error))?;
        found += 1;
    }
    if found != promised {
        let message = format!("the size promises {promised} entries, and the file has {found}");
        return Err(Error::syntax(message).on_line(size_line));
    }
    let finish = if banner.symmetric { Matrix::finish_triangle } else { Matrix::finish };
    Ok(Some(finish(matrix, Labels::FromOne)))
}
