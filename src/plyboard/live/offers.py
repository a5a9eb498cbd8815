"""An open offer, and when it lapses."""

from __future__ import annotations

from typing import NamedTuple, get_args

from plyboard.live.data import OfferKind, OfferView

OFFER_KINDS: tuple[OfferKind, ...] = get_args(OfferKind)


class Offer(NamedTuple):
    """An offer of `player`, which takes effect once nobody is left `awaiting`."""

    kind: OfferKind
    player: str
    awaiting: tuple[str, ...]

    def accepted_by(self, player: str) -> Offer:
        return self._replace(awaiting=tuple(each for each in self.awaiting if each != player))

    def outlasts(self, mover: str | None) -> bool:
        """Whether it stays open after a player's move, or after an action if `mover` is `None`.

        To move instead of answering is to decline. A takeback is about one position alone.
        """
        return self.kind != "takeback" and mover not in self.awaiting

    def view(self) -> OfferView:
        return {"kind": self.kind, "player": self.player, "awaiting": list(self.awaiting)}
