//! The syntax that Python and Mathematica share: names, lists, calls and infix links.

use std::borrow::Cow;

use graphgames_board::{Result, limits};

use crate::text::{Comments, Scanner};

const COMMENTS: Comments = &[("#", "\n"), ("(*", "*)")];

/// The last two are what a Mathematica notebook copies its edges as.
const LINKS: &[(&str, Link)] = &[
    ("<->", Link::Edge),
    ("--", Link::Edge),
    ("->", Link::Arc),
    (":=", Link::Assignment),
    ("=", Link::Assignment),
    (":", Link::Entry),
    ("↔", Link::Edge),
    ("→", Link::Arc),
    (r"\[UndirectedEdge]", Link::Edge),
    (r"\[TwoWayRule]", Link::Edge),
    (r"\[DirectedEdge]", Link::Arc),
    (r"\[Rule]", Link::Arc),
    ("\u{f3d4}", Link::Edge),
    ("\u{f3d5}", Link::Arc),
];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Link {
    Edge,
    Arc,
    Assignment,
    /// A key of a dictionary, and its value.
    Entry,
}

pub(crate) struct Value<'a> {
    /// As the file has it.
    pub text: &'a str,
    pub form: Form<'a>,
}

pub(crate) enum Form<'a> {
    Atom,
    List(Box<[Value<'a>]>),
    Call(Box<[Value<'a>]>),
    Link(Link, Box<[Value<'a>; 2]>),
}

impl<'a> Value<'a> {
    pub fn items(&self) -> Option<&[Self]> {
        if let Form::List(items) = &self.form { Some(items) } else { None }
    }

    pub fn linked(&self, link: Link) -> Option<&[Self; 2]> {
        if let Form::Link(found, ends) = &self.form
            && *found == link
        {
            Some(ends)
        } else {
            None
        }
    }

    /// The function that a call names, in lower case and without its module.
    pub fn function(&self) -> String {
        let name = self.text.split(['(', '[']).next().unwrap_or_default();
        name.rsplit('.').next().unwrap_or_default().to_lowercase()
    }

    pub fn is_string(&self) -> bool {
        matches!(self.form, Form::Atom) && self.text.starts_with(['"', '\''])
    }

    /// A string without its quotes, or else the text without spaces.
    pub fn name(&self) -> Cow<'a, str> {
        match &self.form {
            Form::Atom if self.is_string() => unescaped(&self.text[1..self.text.len() - 1]),
            Form::Atom | Form::Link(..) => self.text.into(),
            Form::List(items) | Form::Call(items) => {
                let open = self.text.find(['(', '[', '{']).map_or(0, |open| open + 1);
                let inside: Vec<_> = items.iter().map(Self::name).collect();
                [&self.text[..open], &inside.join(","), &self.text[self.text.len() - 1..]]
                    .concat()
                    .into()
            }
        }
    }
}

/// The escapes of JSON are the common ones of Python too. Any others stay as they are written.
fn unescaped(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return text.into();
    }
    let json = |piece: &str| piece.replace("\\'", "'").replace("\\\"", "\"").replace('"', "\\\"");
    let json = text.split(r"\\").map(json).collect::<Vec<_>>().join(r"\\");
    serde_json::from_str::<String>(&format!("\"{json}\"")).map_or(text.into(), Cow::from)
}

pub(crate) struct Parser<'a> {
    pub scanner: Scanner<'a>,
    values: u128,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { scanner: Scanner::new(text, COMMENTS), values: 0 }
    }

    /// The values of the file: links, or anything else with a line for each.
    pub fn all(&mut self) -> Result<Vec<Value<'a>>> {
        let mut values = Vec::new();
        while !self.scanner.done() {
            let value = self.value(0)?;
            let end = self.scanner.end;
            let mut marked = false;
            while self.scanner.eat(",") || self.scanner.eat(";") {
                marked = true;
            }
            let new_line = self.scanner.text[end..self.scanner.at].contains('\n');
            if !(new_line || self.scanner.done() || marked && matches!(value.form, Form::Link(..)))
            {
                return Err(self.scanner.expected("the end of the line"));
            }
            values.push(value);
        }
        Ok(values)
    }

    pub fn link(&mut self) -> Option<Link> {
        let rest = self.scanner.rest();
        let (sign, link) = LINKS
            .iter()
            .filter(|_| !rest.starts_with(','))
            .find(|link| rest.starts_with(link.0))?;
        self.scanner.take(sign.len());
        Some(*link)
    }

    fn value(&mut self, depth: usize) -> Result<Value<'a>> {
        let (start, left) = (self.scanner.at, self.operand(depth)?);
        let Some(link) = self.link() else { return Ok(left) };
        let form = Form::Link(link, Box::new([left, self.operand(depth)?]));
        Ok(Value { text: &self.scanner.text[start..self.scanner.end], form })
    }

    pub fn operand(&mut self, depth: usize) -> Result<Value<'a>> {
        self.scanner.check_depth(depth)?;
        self.values += 1;
        let counted = limits::check(self.values, limits::LITERAL_VALUES, "names and lists");
        counted.map_err(|error| self.scanner.blame(error))?;
        let (start, rest) = (self.scanner.at, self.scanner.rest());
        let form = if rest.starts_with(['(', '[', '{']) {
            Form::List(self.items(depth)?)
        } else if rest.starts_with(['"', '\'']) {
            self.scanner.quoted(true).map(|_| Form::Atom)?
        } else {
            let word =
                word(rest).ok_or_else(|| self.scanner.expected("a name, a number or a list"))?;
            self.scanner.take(word.len());
            let call =
                self.scanner.at == self.scanner.end && rest[word.len()..].starts_with(['(', '[']);
            if call { Form::Call(self.items(depth)?) } else { Form::Atom }
        };
        Ok(Value { text: &self.scanner.text[start..self.scanner.end], form })
    }

    /// NumPy and SageMath print rows without commas.
    fn items(&mut self, depth: usize) -> Result<Box<[Value<'a>]>> {
        let close = match self.scanner.take(1) {
            "(" => ")",
            "[" => "]",
            _ => "}",
        };
        let mut items = Vec::new();
        while !self.scanner.eat(close) {
            if self.scanner.done() {
                return Err(self.scanner.expected(&format!("`{close}`")));
            }
            items.push(self.value(depth + 1)?);
            let spaced = self.scanner.at > self.scanner.end;
            if !self.scanner.eat(",") && !spaced && !self.scanner.rest().starts_with(close) {
                return Err(self.scanner.expected(&format!("`,` or `{close}`")));
            }
        }
        Ok(items.into())
    }
}

/// The name or number that the text begins with.
fn word(text: &str) -> Option<&str> {
    let number = text.starts_with(|c: char| c.is_ascii_digit() || c == '-');
    let belongs = |&(at, c): &(usize, char)| {
        let sign = || {
            (at == 0 || number && text[..at].ends_with(['e', 'E']))
                && text[at + 1..].starts_with(|c: char| c.is_ascii_digit())
        };
        c.is_alphanumeric() || matches!(c, '_' | '.' | '$') || matches!(c, '+' | '-') && sign()
    };
    let end = text.char_indices().find(|place| !belongs(place)).map_or(text.len(), |place| place.0);
    Some(&text[..end]).filter(|word| word.contains(char::is_alphanumeric))
}
