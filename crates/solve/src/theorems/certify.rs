//! The witnesses of an analysis, in the form of a certificate.

use graphgames_graph::Vertex;
use graphgames_proof::colouring as proof;
use graphgames_rules::colouring::{Player, Position};

use super::{Analysis, Bounds, ComponentBounds, Witness, ceiling};

impl Analysis {
    /// The certificate of `player`'s bound on `position`, if this is its analysis by a
    /// [certifying](super::Analyser::new) analyser. It takes no search.
    pub fn certify(&self, position: &Position, player: Player) -> proof::Bound {
        if let [whole] = &self.parts[..]
            && whole.vertices.len() == position.graph().order()
        {
            return export(&whole.bounds, player);
        }
        let (score, parts) = match player {
            Player::Alice => (self.lower, self.attacked(position.mover())),
            Player::Bob => (self.upper, self.defended(position)),
        };
        let part = |part: &ComponentBounds| proof::ComponentBound {
            vertex: part.vertices[0].0,
            bob_starts: part.mover == Player::Bob,
            bound: export(&part.bounds, player),
        };
        let witness = proof::Witness::Components(parts.into_iter().map(part).collect());
        proof::Bound { score, witness }
    }

    /// A component that gives Alice her bound, or two of which Bob can spoil only one.
    fn attacked(&self, mover: Player) -> Vec<&ComponentBounds> {
        let enough = || self.parts.iter().filter(|part| part.bounds.lower.score >= self.lower);
        let alone = enough().find(|part| part.mover == mover);
        alone.map_or_else(|| enough().take(2).collect(), |part| vec![part])
    }

    /// The components in which Alice would exceed Bob's bound if all her vertices counted.
    fn defended(&self, position: &Position) -> Vec<&ComponentBounds> {
        let mut parts: Vec<_> = self.parts.iter().collect();
        // Where Bob moves first, the same component follows with Alice to move.
        parts.dedup_by_key(|part| part.vertices[0]);
        parts.retain(|part| ceiling(position, &part.vertices) > self.upper);
        parts
    }
}

fn export(bounds: &Bounds, player: Player) -> proof::Bound {
    let bound = bounds.of(player);
    let numbers = |vertices: &[Vertex]| vertices.iter().map(|v| v.0).collect();
    let witness = match &bound.witness {
        Witness::Count | Witness::Search(None) => proof::Witness::Count,
        Witness::Star(_) if bound.score == 0 => proof::Witness::Count,
        Witness::Star(centre) => proof::Witness::Star(centre.0),
        Witness::Degrees(root) | Witness::Join(root) | Witness::AntimatchedSpider(root) => {
            proof::Witness::Degrees(root.0)
        }
        Witness::Edges(first) | Witness::Domination(first) => {
            proof::Witness::DominatingSet(first.clone())
        }
        Witness::MatchedSpider(legs) => {
            proof::Witness::MatchedSpider(legs.iter().map(|(leg, v)| (leg.0, v.0)).collect())
        }
        Witness::PseudoSpider { s, k, anchored } => proof::Witness::PseudoSpider {
            s: numbers(s),
            k: numbers(k),
            anchored: Box::new(export(anchored, player)),
        },
        Witness::Large(witness) => witness.clone(),
        Witness::Search(Some(evidence)) => evidence.export(),
    };
    proof::Bound { score: bound.score, witness }
}
