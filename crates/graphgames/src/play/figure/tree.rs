//! The top of a strategy: one best move for its player, and every move of the other.

use graphgames_figure::{Pen, Scene, Swatch};
use graphgames_graph::Vertex;

use super::play::advance;
use super::{Figure, Options, marks};
use crate::play::{Position, player_name};
use crate::{Error, Request, Stop, solve};

/// The most nodes.
const NODES: usize = 1000;
/// The most leaves and levels of a tree whose depth is not given.
const LEAVES: usize = 16;
const LEVELS: u32 = 8;

/// Positions level by level, with the parent of each but the first.
struct Tree {
    nodes: Vec<Position>,
    parents: Vec<usize>,
}

pub(super) fn tree(root: &Position, request: &Request, options: &Options) -> Result<Figure, Error> {
    if root.players > 2 {
        let cause = format!("a strategy tree is for two players, not {}", root.players);
        return Err(Error::refusal(cause, "show a line instead"));
    }
    if options.names == Some(false) {
        return Err(Error::refusal(
            "a strategy tree needs the names of its moves",
            "leave the names on",
        ));
    }
    let answer = solve(root.board(), request)?;
    let (verdict, player) = (marks::verdict(root.game, &answer), answer.winner.unwrap_or(1).max(1));
    let mut tree = Tree { nodes: vec![root.clone()], parents: Vec::new() };
    let stopped =
        if verdict.is_some() { tree.grow(player, request, options.depth)? } else { answer.stopped };
    let mut figure = Figure::new(tree.scene(player)?);
    let given = Vec::from_iter(root.after.iter().map(|step| step.name.as_str()));
    if !given.is_empty() {
        figure.say(root.board(), &format!("The moves so far are {}.", given.join(", ")));
    }
    figure.scene.caption.extend(verdict);
    stopped.into_iter().for_each(|stop| figure.stop("The rest of the strategy", stop));
    Ok(figure)
}

impl Tree {
    /// Adds the levels of `player`'s strategy, and says what stopped that early.
    fn grow(
        &mut self,
        player: u32,
        request: &Request,
        depth: Option<u32>,
    ) -> Result<Option<Stop>, Error> {
        let mut level = 0..1;
        for ply in 0..depth.unwrap_or(LEVELS) {
            let open = Vec::from_iter(level.filter(|&i| self.nodes[i].ending.is_none()));
            // The turns need not alternate, nor be the same along every line.
            let is_own = |i: usize| self.nodes[i].mover == player;
            let Some(own) = open.first().map(|_| open.iter().all(|&i| is_own(i))) else { break };
            let added: usize =
                open.iter().map(|&i| if is_own(i) { 1 } else { self.nodes[i].legal.len() }).sum();
            let ended = self.nodes.iter().filter(|node| node.ending.is_some()).count();
            // Where the depth is ours to choose, the tree ends with a reply.
            if depth.is_none() && !own && (ply > 1 && ended + added > LEAVES || ply + 1 == LEVELS) {
                break;
            }
            if self.nodes.len() + added > NODES {
                let cause =
                    format!("too large: at depth {} the tree has over {NODES} nodes", ply + 1);
                return Err(Error::refusal(cause, format!("give a depth of at most {ply}")));
            }
            level = self.nodes.len()..self.nodes.len() + added;
            for parent in open {
                let position = &self.nodes[parent];
                let children = match (position.mover == player)
                    .then(|| advance(position, request, None))
                    .transpose()?
                {
                    Some(Ok(next)) => vec![next],
                    Some(Err(stop)) => return Ok(Some(stop)),
                    None => position
                        .legal
                        .iter()
                        .map(|step| position.play(&step.name))
                        .collect::<Result<_, _>>()?,
                };
                self.parents.extend(children.iter().map(|_| parent));
                self.nodes.extend(children);
            }
        }
        Ok(None)
    }

    fn scene(&self, player: u32) -> Result<Scene, Error> {
        let root = &self.nodes[0];
        let head = root.line().pop().filter(|_| root.start.is_some());
        let head = head.map(|v| root.board().0.vertex_name(Vertex(v as u32))).unwrap_or_default();
        let moves = self.nodes[1..].iter().filter_map(|node| Some(node.after.last()?.name.clone()));
        let names = std::iter::once(head).chain(moves).collect();
        let mut scene = Scene::tree(&root.board().0, names, &self.parents).map_err(Error)?;
        for (edge, node) in self.nodes[1..].iter().enumerate() {
            let mover = node.after.last().map_or(player, |step| step.player);
            let look = marks::look(mover);
            scene.nodes[edge + 1].look = look;
            if mover == player {
                scene.links[edge].pen = Pen::bold(look.fill);
            }
        }
        marks::explain_players(&mut scene, 2, |mover| {
            let text = if mover == player { "a best move" } else { "every move" };
            Some((
                Swatch::Node(marks::look(mover)),
                format!("{text} of {}", player_name(root.game, mover)),
            ))
        });
        let ends = (0..self.nodes.len()).filter(|&i| self.nodes[i].ending.is_some());
        marks::ring(&mut scene, &Vec::from_iter(ends), "the game ends");
        Ok(scene)
    }
}
