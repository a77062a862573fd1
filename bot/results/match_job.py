"""The job that posts each match of a tournament once it is decided, and corrects the post with the result.

A match is posted only when none of its battles is left to play, so a series under way shows nothing.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from markupsafe import Markup

from bot.cards import Sheet
from bot.delivery.limits import Urgency
from bot.delivery.sender import Address, Refused, Shut, Wait
from bot.delivery.sent_cards import Card, SentCards
from bot.delivery.sent_messages import SentMessages
from bot.links import Links
from bot.post import digest_of
from bot.results.illustrator import Illustrator
from bot.results.match_posts import corrected_heading, final_post, match_post, standing_heading
from bot.tournaments.sheet import TournamentSheet
from engine.protocol.text import PersonName
from engine.services import Services
from engine.services.people.players import noting_names
from engine.services.rooms.room import Room
from engine.store.jobs.queue import Job
from engine.tournaments.game import Game
from engine.tournaments.state import Tournament
from engine.tournaments.view import MatchView

MATCH_RESULTS = "tell-results"
MOST_IN_A_SEASONS_ROUND = 4
"""A season may have 32 matches a round for months. The round's card has every result."""


class Told(NamedTuple):
    """What the group should be told of a match's deciding battle. It takes no drawing to work out."""

    game: Game
    heading: Markup
    stands: bool
    of_several: bool = False
    is_animation: bool = False

    @property
    def slot(self) -> str:
        return f"{self.game.id} animation" if self.is_animation else self.game.id


class MatchResultsJob:
    def __init__(self, services: Services, sent_messages: SentMessages, links: Links) -> None:
        self._services = services
        self._sent_messages = sent_messages
        self._illustrator = Illustrator(services)
        self._links = links

    async def tell(self, job: Job) -> float | None:
        tournaments = self._services.tournaments
        document = await tournaments.get(job.subject)
        group = await self._services.groups.get(document.venue.group)
        cup = TournamentSheet.of(await tournaments.show(document, None), document.language, self._links)
        sent_cards = await self._sent_messages.of(f"{document.id}-results", None)
        wanted = list(_wanted(cup, document.tournament.games, sent_cards))
        if sent_cards.withheld is None:
            # Whatever is decided at the first look dates from a release that posted no results.
            await self._sent_messages.withhold(sent_cards, [told.slot for told in wanted])
            return None
        to = Address(group.telegram_id, document.venue.topic)
        try:
            for told in sorted(
                wanted if group.reachable else [], key=lambda told: told.slot not in sent_cards.slots
            ):
                edition = _edition(cup, told, document.tournament)
                if _is_due(told, edition, sent_cards, to):
                    # So that the post is taken to name its own players, and not every entrant.
                    with noting_names(), suppress(Refused):
                        card = await self._card(cup, told, edition, told.slot not in sent_cards.slots)
                        if card.post is None:
                            await self._sent_messages.withhold(sent_cards, [told.slot])
                        await self._sent_messages.bring_into_line(sent_cards, to, [card])
        except Wait as wait:
            return wait.until
        except Shut:
            return None
        return None

    async def _card(self, cup: TournamentSheet, told: Told, edition: str, is_new: bool) -> Card:
        """A post that cannot be drawn again is taken down: an animation, or one whose battle is deleted."""
        room = await self._services.store.documents.find(Room, told.game.id)
        if room is None or room.active or (told.is_animation and not is_new):
            return Card(told.slot, None)
        sheet = Sheet.of(await self._services.rooms.show(room, None), cup.speaker.language, self._links)
        if told.is_animation:
            gif = await self._illustrator.animation(room, sheet)
            post = final_post(cup, sheet, gif) if gif else None
        else:
            drawn = await self._illustrator.illustration(room, sheet)
            post = match_post(cup, told.heading, sheet, drawn, told.of_several, told.stands)
        return Card(
            told.slot,
            post,
            edition,
            may_post=is_new,
            once=True,
            silent=True,
            posts=Urgency.HIGHLIGHT,
            edits=Urgency.HIGHLIGHT,
        )


def _wanted(cup: TournamentSheet, games: list[Game], sent_cards: SentCards) -> Iterator[Told]:
    by_id, matches = {game.id: game for game in games}, {match.number: match for match in cup.view.matches}
    standing = set()
    posted = Counter(
        match.round for match in matches.values() if not sent_cards.slots.keys().isdisjoint(match.battles)
    )
    for match in matches.values():
        fought = [by_id[battle] for battle in match.battles if by_id[battle].fought]
        if _was_fought_out(match) and fought:
            game = next((game for game in reversed(fought) if game.winner == match.winner), fought[-1])
            if cup.view.season and game.id not in sent_cards.slots:
                posted[match.round] += 1
                if posted[match.round] > MOST_IN_A_SEASONS_ROUND:
                    continue
            standing.add(game.id)
            yield Told(game, standing_heading(cup, match), True, len(fought) > 1)
            if match.part in ("final", "reset"):
                yield Told(game, Markup(), True, is_animation=True)
    for game in (game for game in games if game.id not in standing and game.id in sent_cards.slots):
        now = matches.get(game.match)
        yield Told(game, corrected_heading(cup, now if now and now.seats == game.seeds else None), False)
        if (animation := Told(game, Markup(), False, is_animation=True)).slot in sent_cards.slots:
            yield animation


def _was_fought_out(match: MatchView) -> bool:
    return match.result is not None and match.result.how in ("played", "draw") and not match.live


def _edition(cup: TournamentSheet, told: Told, tournament: Tournament) -> str:
    """Changes with whatever the post shows. An animation is not taken down for a mere change of name."""
    names = [] if told.is_animation else [cup.speaker(PersonName(player)) for player in told.game.players]
    people = {*told.game.players, *tournament.officials, *tournament.former_officials}
    forgotten = sorted(person for person in people if cup.speaker.has_forgotten(PersonName(person)))
    return digest_of(
        repr([str(told.heading), told.stands, names, forgotten if told.is_animation else []]).encode()
    )


def _is_due(told: Told, edition: str, sent_cards: SentCards, to: Address) -> bool:
    if sent := sent_cards.slots.get(told.slot):
        return sent.edition != edition and sent.chat_id == to.chat_id
    return not sent_cards.withholds(told.slot) and told.slot not in sent_cards.refused
