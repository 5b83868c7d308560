"""`explain`."""

from pathlib import Path

import networkx
import pytest
from support import printed

from graphgames import ProofError, explain, prove, solve


def test_an_explanation_is_the_commands(tmp_path: Path) -> None:
    theorems = prove("mac", "gp(n,2)", start="all")
    file = tmp_path / "gp.json"
    file.write_bytes(b"".join(theorem.proof for theorem in theorems))
    explanation = explain(theorems)
    assert [explanation.to_dict()] == printed("explain", file)
    assert explanation == explain(file)
    assert explanation.complete
    assert explanation.latex.count(r"\begin{theorem}") == 2


def test_a_board_keeps_its_names() -> None:
    graph = networkx.path_graph(["ann", "bob", "cy"])
    explanation = explain("aac", graph, start="bob")
    assert "Player 1 moves to" in str(explanation)
    assert "from bob" in str(explanation)
    assert explanation == explain(solve("aac", graph, start="bob", proof=True))


def test_what_proves_nothing_is_refused() -> None:
    proof = prove("mac", "cycle(n)").proof
    with pytest.raises(ProofError, match="certificate 2 proves nothing"):
        explain([proof, proof.replace(b'"winners":[2,1]', b'"winners":[1,2]')])
    with pytest.raises(TypeError, match="proof=True"):
        explain(solve("mac", "cycle(4)"))
    with pytest.raises(TypeError, match="no options"):
        explain(proof, start=0)  # type: ignore[call-overload]
