import pickle
from pathlib import Path

import numpy as np
import pytest

from parlour import animals

TREE = "QDoes it moo?\nAelephant\nAcow\n"


def test_the_classic_game_learns_an_animal():
    game = animals.Game(animals.Tree("Aelephant"))
    prompts = []
    for reply in False, "cow", "Does it moo?", True:
        prompts.append(game.prompt)
        ending = game.answer(reply)

    assert [kind for kind, _ in prompts] == ["guess", "name", "separate", "answer"]
    assert ending == "learned" and str(game.knowledge) == TREE
    assert game.prompt == ("question", "Does it moo?")


def test_the_guesser_finds_an_animal_of_its_table():
    table = animals.Table()
    chances = dict(zip(table.questions, table.chances[table.animals.index("cat")], strict=True))
    game, ending = animals.Game(table), None
    while ending is None:
        kind, text = game.prompt
        ending = game.answer(text == "cat" if kind == "guess" else chances[text] > 0.5)
    assert ending == "guessed"


def test_trees_and_tables_convert_pickle_and_read_back():
    tree = animals.Tree(TREE)
    assert (tree.animals, tree.questions, tree.height) == (["elephant", "cow"], ["Does it moo?"], 1)
    assert tree.guess(lambda question: "moo" in question) == "cow"
    assert "<svg" in tree._repr_svg_()

    table = tree.to_table()
    assert np.array_equal(table.chances.round(), [[0], [1]]) and table.to_tree() == tree
    for known, name in (tree, "a.tree"), (table, "a.csv"), (animals.Table(), "b.csv"):
        known.write(name)
        assert animals.read(name) == known == pickle.loads(pickle.dumps(known))


def test_bad_input_is_named():
    Path("cut.tree").write_text("QDoes it moo?\nAcow\n")
    with pytest.raises(ValueError, match=r"cut\.tree"):
        animals.read("cut.tree")
    with pytest.raises(FileNotFoundError):
        animals.read("missing.tree")
    with pytest.raises(TypeError, match="Tree or a Table"):
        animals.Game(TREE)
    with pytest.raises(TypeError, match="True or False"):
        animals.Game(animals.Tree(TREE)).answer("no")
    with pytest.raises(ZeroDivisionError):
        animals.Tree(TREE).guess(lambda question: 1 / 0)
    with pytest.raises(ValueError, match="damaged"):
        pickle.loads(pickle.dumps(animals.Tree(TREE)).replace(b"cow", b"sow"))
