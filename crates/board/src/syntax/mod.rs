//! The syntax of the board language. Every node of its tree knows which bytes it came from.

pub(crate) mod arithmetic;
pub(crate) mod cursor;
pub(crate) mod parse;
pub(crate) mod tokens;

pub(crate) type Span = std::ops::Range<usize>;

#[derive(Debug)]
pub(crate) struct Expr<'a> {
    pub span: Span,
    pub form: Form<'a>,
}

#[derive(Debug)]
pub(crate) enum Form<'a> {
    Integer(i64),
    Text(&'a str),
    /// A variable, or a board that takes no arguments.
    Name(Name<'a>),
    Call(Name<'a>, Vec<Expr<'a>>),
    List(Vec<Expr<'a>>),
    /// An argument with a name: `open=true`.
    Option(Name<'a>, Box<Expr<'a>>),
    Negative(Box<Expr<'a>>),
    /// Operations done from left to right. It is flat so that a long sum is not a deep tree.
    Chain(Box<Expr<'a>>, Vec<(Operator, Expr<'a>)>),
    /// In a formula, a chain of comparisons, each with its sign: `0 < k <= n`.
    Comparison(Box<Expr<'a>>, Vec<(Name<'a>, Expr<'a>)>),
    /// Cycles of points.
    Permutation(Vec<Vec<Expr<'a>>>),
    /// Generators and relations. A relation is a relator, or several words that are equal.
    Presentation(Vec<Name<'a>>, Vec<Vec<Word<'a>>>),
    /// A new generator, perhaps with a letter of its own: `t = r*s`.
    Generator(Option<Name<'a>>, Word<'a>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
}

#[derive(Clone, Debug)]
pub(crate) struct Name<'a> {
    pub text: &'a str,
    pub span: Span,
}

/// A product of powers.
#[derive(Debug)]
pub(crate) struct Word<'a> {
    pub span: Span,
    pub factors: Vec<(Base<'a>, Option<Expr<'a>>)>,
}

#[derive(Debug)]
pub(crate) enum Base<'a> {
    One,
    /// One or more generators run together; an exponent belongs to the last.
    Letters(Name<'a>),
    Bracketed(Word<'a>),
    Commutator(Word<'a>, Word<'a>),
}

impl Expr<'_> {
    /// Whether it has a variable that is `wanted`.
    pub fn mentions(&self, wanted: fn(&str) -> bool) -> bool {
        let inner = |expr: &Expr| expr.mentions(wanted);
        match &self.form {
            Form::Integer(_) | Form::Text(_) => false,
            Form::Name(name) => wanted(name.text),
            Form::Call(_, items) | Form::List(items) => items.iter().any(inner),
            Form::Negative(expr) | Form::Option(_, expr) => inner(expr),
            Form::Chain(first, rest) => inner(first) || rest.iter().any(|next| inner(&next.1)),
            Form::Comparison(..) => unreachable!("only formulas compare"),
            Form::Permutation(cycles) => cycles.iter().flatten().any(inner),
            Form::Presentation(_, words) => words.iter().flatten().any(|w| w.mentions(wanted)),
            Form::Generator(_, word) => word.mentions(wanted),
        }
    }
}

impl Word<'_> {
    /// Whether an exponent has a variable that is `wanted`.
    pub fn mentions(&self, wanted: fn(&str) -> bool) -> bool {
        self.factors.iter().any(|(base, exponent)| match base {
            _ if exponent.as_ref().is_some_and(|exponent| exponent.mentions(wanted)) => true,
            Base::One | Base::Letters(_) => false,
            Base::Bracketed(inner) => inner.mentions(wanted),
            Base::Commutator(x, y) => x.mentions(wanted) || y.mentions(wanted),
        })
    }
}
