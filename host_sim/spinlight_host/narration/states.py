"""Words for the events of the games on the states map."""

from spinlight.rules import atlas
from spinlight_host.narration.words import Event, listed, who


def on_the_map(event: Event) -> str | None:
    match event:
        case {"event": "place", "player": seat, "piece": piece, "state": state}:
            return f"{who(seat)} puts a {piece} in {atlas.name(state)}."
        case {"event": "spin", "player": seat, "purpose": "price", "value": price}:
            return f"{who(seat)} spins ${price}."
        case {"event": "spin", "player": seat, "value": move}:
            return f"{who(seat)} spins {'Traffic Jam' if move == 0 and event.get('jam', True) else move}."
        case {"event": "tie", "players": seats}:
            return f"{listed([who(seat) for seat in seats])} tie, and spin again."
        case {"event": "first", "player": seat}:
            return f"{who(seat)} goes first."
        case {"event": "move", "player": seat, "path": []}:
            return f"{who(seat)} is there already."
        case {"event": "move", "player": seat, "path": path}:
            by_way = f", by way of {listed([atlas.name(state) for state in path[:-1]])}" if path[:-1] else ""
            return f"{who(seat)} drives to {atlas.name(path[-1])}{by_way}."
        case {"event": "stay", "player": seat}:
            return f"{who(seat)} stays put."
        case {"event": "buy", "player": seat, "seller": seller, "product": product} if seller == seat:
            return f"{who(seat)} loads their own {product}."
        case {"event": "buy", "player": seat, "seller": seller, "product": product, "amount": amount}:
            return f"{who(seat)} buys {product} from {who(seller)} for ${amount}."
        case {"event": "destination", "player": seat, "state": state}:
            return f"{who(seat)} is bound for {atlas.name(state)}."
        case {"event": "sell", "player": seat, "state": state, "amount": amount}:
            return f"{who(seat)} collects ${amount} in {atlas.name(state)}."
        case {"event": "bonus", "player": seat, "amount": amount}:
            return f"{who(seat)} gets a bonus of ${amount}."
        case {"event": "card", "state": state}:
            return f"The card is {atlas.name(state)}."
    return None


def with_the_timer(event: Event) -> str | None:
    return f"The sand runs for {event['seconds']} seconds." if event["event"] == "flip" else None


def in_the_quiz(event: Event) -> str | None:
    match event:
        case {"event": "question", "kind": kind, "card": card, "text": text, "clue": clue, "answers": answers}:
            hint = f"[{atlas.name(card)} is lit.]" if kind == "map" else f'"{clue}"' if clue else ""
            return " ".join(filter(None, [text, hint, f"({' / '.join(answers)})"]))
        case {"event": "answer", "player": seat, "answer": answer, "correct": correct}:
            return f"{who(seat)} says {answer}: {'right' if correct else 'wrong'}."
        case {"event": "reveal", "answer": answer, "winner": None}:
            return f"The answer is {answer}."
        case {"event": "reveal", "card": card, "winner": seat}:
            return f"{who(seat)} wins the {atlas.name(card)} card." if card else f"{who(seat)} wins the card."
    return None
