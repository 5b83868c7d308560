//! Names stay text, for an XML parser, Graphviz and pdflatex.

use std::fs;
use std::path::Path;

use graphgames_board::Board;
use graphgames_figure::{Ink, Labels, Look, Pen, Scene, Swatch, write};
use graphgames_graph::Graph;
use quick_xml::events::Event;

use crate::common::{board, run_tool};

/// Each name, and how it is shown if that differs.
const NAMES: &[(&str, &str)] = &[
    ("<b>x</b>", ""),
    ("a_1 & 50%", ""),
    ("\"q\" 'r'", ""),
    ("\\N \\", ""),
    ("&amp;]]>", ""),
    ("\\fi}{$#^~", ""),
    ("a\nb\0", "a\\nb\\u{0}"),
    ("\u{ffff}", "\\u{ffff}"),
    ("José ß α²", ""),
    ("中文 ж 😀", ""),
    ("!`--?;:|", ""),
];

/// A digraph with loops, parallel arcs and every mark, that has the names wherever text can go.
fn awkward() -> Scene {
    let order = NAMES.len() as u32;
    let arcs = (0..order).map(|v| (v, (v + 1) % order)).chain([(0, 0), (0, 1), (1, 0)]);
    let names = Vec::from_iter(NAMES.iter().map(|name| name.0.to_owned()));
    let board =
        Board::with_names(names.concat(), Graph::directed(NAMES.len(), arcs), names.clone());
    let mut scene = Scene::of(&board.unwrap(), Labels::Names).unwrap();
    let look = Look { square: true, ringed: true, ..Look::filled(Ink::Blue) };
    (scene.nodes[0].look, scene.links[0].tag) = (look, Some(("12".to_owned(), look)));
    scene.nodes[1].look.faded = true;
    names.iter().for_each(|name| scene.explain(Swatch::Link(Pen::bold(Ink::Red)), name));
    scene.caption = names;
    scene
}

/// The contents of the `text` elements of a well-formed document.
fn texts(svg: &str) -> Vec<String> {
    let (mut reader, mut texts) = (quick_xml::Reader::from_str(svg), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag)
                if tag.name() == quick_xml::events::BytesStart::new("text").name() =>
            {
                let span = reader.read_to_end(tag.name()).unwrap();
                let raw = &svg[span.start as usize..span.end as usize];
                assert!(!raw.contains('<'), "{raw} has markup");
                texts.push(quick_xml::escape::unescape(raw).unwrap().into_owned());
            }
            Event::Eof => return texts,
            _ => {}
        }
    }
}

fn assert_shows_the_names(svg: &str) {
    let texts = texts(svg);
    for &(name, shown) in NAMES {
        let shown = if shown.is_empty() { name } else { shown };
        assert!(texts.iter().any(|text| text == shown), "{shown} is not among {texts:?}");
    }
    assert!(!svg.contains(|c: char| c.is_control() && c != '\n' || c == '\u{ffff}'));
}

#[test]
fn svg_keeps_names_as_text() {
    assert_shows_the_names(&write::svg(&awkward()));
}

#[test]
fn graphviz_draws_the_names_and_the_places() {
    let Some(svg) = run_tool("dot", &["-Tsvg"], &write::dot(&awkward())) else { return };
    assert_shows_the_names(&svg);
    let torus = Scene::of(&board("product(cyclic(3),cyclic(4))"), Labels::Names).unwrap();
    let plain = run_tool("dot", &["-Tplain"], &write::dot(&torus)).unwrap();
    let nodes = plain.lines().filter(|line| line.starts_with("node"));
    let columns = std::collections::BTreeSet::from_iter(nodes.map(|line| line.split(' ').nth(2)));
    assert_eq!(columns.len(), 4);
}

#[test]
fn pdflatex_compiles_a_figure_alone_and_in_a_paper() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("tikz");
    fs::create_dir_all(&folder).unwrap();
    let path = |name: &str| folder.join(name).display().to_string();
    let group = Scene::of(&board("line(dicyclic(2))"), Labels::Names).unwrap();
    let tikz = write::tikz(&awkward()).unwrap();
    assert!(tikz.contains(r"{a\_1 \& 50\%}") && tikz.contains(r"Jos\'{e} \ss{} $\alpha$$^{2}$"));
    fs::write(path("names.tex"), tikz).unwrap();
    fs::write(path("group.tex"), write::tikz(&group).unwrap()).unwrap();
    let [names, group] =
        ["names", "group"].map(|name| format!("\\input{{{}}}\\newpage", path(name)));
    let paper = format!(
        "\\documentclass{{article}}\\usepackage{{tikz}}\\begin{{document}}{names}{group} End.\\end{{document}}"
    );
    fs::write(path("paper.tex"), paper).unwrap();
    for (file, pages) in [("names.tex", "(1page,"), ("paper.tex", "(3pages,")] {
        let arguments = ["-halt-on-error", "-output-directory", &path(""), &path(file)];
        let Some(log) = run_tool("pdflatex", &arguments, "") else { return };
        // TeX breaks its lines anywhere.
        assert!(log.replace([' ', '\n'], "").contains(pages), "{log}");
    }
}

#[test]
fn a_figure_too_large_for_tex_is_refused() {
    let scene = Scene::of(&board("grid(100,100)"), Labels::Dots).unwrap();
    assert!(write::tikz(&scene).unwrap_err().to_string().contains("too large for TeX"));
}

#[test]
fn only_our_own_names_are_typeset() {
    let label =
        |board: &Board, v: usize| Scene::of(board, Labels::Names).unwrap().nodes[v].label.concat();
    assert_eq!([label(&board("gp(12,2)"), 11), label(&board("cyclic(5)"), 4)], ["u₁₁", "a⁻²"]);
    let named =
        Board::with_names("own", Graph::undirected(2, []), vec!["a^2".to_owned(), "x".repeat(500)])
            .unwrap();
    assert_eq!(label(&named, 0), "a^2");
    assert!(label(&named, 1).ends_with("x…"));
}
