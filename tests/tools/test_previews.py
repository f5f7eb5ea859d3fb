"""The words of a link's preview, for a page that gives no description."""

from tools.steps import examples, previews


def test_a_notebook_is_described_by_its_first_sentences_and_not_its_button():
    prose = f"<p>D&amp;D<sup>1</sup> has a <em>d20</em>.\nWhy? It is {'very ' * 40}old.</p>"
    html = examples.offer_download(f'<h1>Dice<a href="#dice">¶</a></h1>{prose}', "dice.ipynb")
    assert previews.card("examples/dice/", "Notebook", None, html) == previews.Card(
        "assets/previews/examples--dice.jpg", "Dice", "D&D has a d20. Why?"
    )
