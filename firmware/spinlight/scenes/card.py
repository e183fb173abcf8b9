"""A state's card on the screen, with the family's own fact if cards.txt has one."""

from spinlight.rules import cards
from spinlight.scenes import ask
from spinlight.scenes.stage import justify
from spinlight.show import palette
from spinlight.store import own_cards

if False:
    from spinlight.scenes.scene import GameScene
    from spinlight.scenes.stage import Act, Stage

_OWN = own_cards.load()


def own(stage: "Stage") -> "own_cards.OwnCards | None":
    """The cards in cards.txt that this table can show or say, if there is such a file."""
    if _OWN:
        _OWN.can_tell = stage.console.can_say if stage.by_ear else bool
    return _OWN


def read(state: str, stage: "Stage") -> cards.Card:
    """The state's card, with the family's fact in place of ours if they have one."""
    card, sheet = cards.card(state), own(stage)
    card.fact = (sheet and sheet.fact(state)) or card.fact
    return card


def show_card(scene: "GameScene", state: str) -> "Act[None]":
    """All that the card says, with the state blinking alone."""
    card = read(state, scene.stage)
    scene.blink_alone(scene.stage.state(state), palette.WHITE)
    about = f"{card.nickname}\nCapital:\n {card.capital}\nJoined {card.year}, no. {card.rank}"
    goods = "It sends out:\n " + "\n ".join(card.products)
    text = f"{card.fact}\f{about}\f{goods}"
    yield from ask.read(scene.stage, justify(card.name, card.code), text, say=(card.name, card.fact))
    scene.light_board()
