"""A campaign's limits are refused clearly, and its messages fit Telegram's when all are reached."""

import pytest

from bot.campaigns.cards import CampaignSheet, audit_page, campaign_card, character_text, chronicle_page
from bot.links import Links
from bot.post import MOST_TEXT, length
from engine.campaigns import scenes
from engine.campaigns.characters import MOST_KINDS, Thing, belongings
from engine.campaigns.gm import LONGEST_KEEPSAKE, LONGEST_REASON, Acts
from engine.campaigns.party import LONGEST_NAME, LONGEST_NOTES, most_in_party
from engine.campaigns.state import MOST_CHARACTERS, MOST_DEEDS, MOST_SCENES, Campaign, Chapter
from engine.campaigns.view import campaign_view
from engine.lobby.terms import Terms
from engine.protocol.refusal import TooMany
from engine.protocol.text import verbatim
from engine.rulesets import RULESETS
from locales.speaker import Speaker

GM = 100
ARENA = RULESETS["arena"]


def new_campaign(rules=ARENA):
    terms = Terms.usual(rules.id, rules.catalogue)
    campaign = Campaign(number=1, terms=terms, opener=GM, gm=GM, gm_seen_at=0, changed_at=0)
    return campaign, lambda player: Acts(campaign, rules, player, 0)


def played(party):
    return Chapter("room", verbatim("x" * 80), 0, 0, None, None, party, "over", "won")


def test_those_who_have_left_count_towards_the_most_characters_and_may_come_back():
    campaign, acts_of = new_campaign()
    for player in range(1, MOST_CHARACTERS + 1):
        acts_of(player).join()
        acts_of(player).leave()

    with pytest.raises(TooMany, match="many-characters"):
        acts_of(MOST_CHARACTERS + 1).join()
    acts_of(1).join()
    assert [who.player for who in campaign.party] == [1]


def test_there_is_a_last_scene():
    campaign, _ = new_campaign()
    campaign.chapters = [played([])] * (MOST_SCENES - 1)
    scenes.check_may_open(campaign, GM)
    campaign.chapters.append(played([]))

    with pytest.raises(TooMany, match="many-scenes"):
        scenes.check_may_open(campaign, GM)


def test_gifts_cannot_push_a_gms_edit_out_of_the_audit():
    campaign, _ = new_campaign()
    campaign.record("gm", GM, verbatim("an edit"), [])

    for _ in range(MOST_DEEDS + 1):
        campaign.record("gift", 1, verbatim("a gift"), [])

    assert (len(campaign.deeds), campaign.deeds[0].kind) == (MOST_DEEDS, "gm")


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_the_fullest_campaign_fits_its_messages(rules):
    campaign, acts_of = new_campaign(rules)
    for player in range(1, most_in_party(rules) + 1):
        acts_of(player).join()
        acts_of(player).pick_kit(rules.catalogue.kits[0].id)
        acts_of(player).name(str(player) * LONGEST_NAME)
        acts_of(player).note("x" * LONGEST_NOTES)
    gm = acts_of(GM).because("x" * LONGEST_REASON)
    for number in range(MOST_KINDS - len(belongings(campaign.characters[0]))):
        gm.loot(None, Thing("keepsake", f"{number:x>{LONGEST_KEEPSAKE}}"), 99_999)
    with pytest.raises(TooMany, match="many-things"):
        gm.loot(0, Thing("keepsake", "one more"), 1)
    campaign.chapters = [played([who.number for who in campaign.party])] * MOST_SCENES
    campaign.record("scene", None, verbatim("a scene"), [verbatim("x" * 900)] * len(campaign.party))

    people = dict.fromkeys(campaign.people, "x" * 40)
    speaker = Speaker("ru", [who.name for who in campaign.characters], "latin", people)
    sheet = CampaignSheet(campaign_view(campaign, "1id", rules, GM), speaker, Links(None))
    posts = [
        campaign_card(sheet),
        chronicle_page(sheet, None),
        *(audit_page(sheet, page) for page in (0, None)),
    ]

    texts = [*(post.html for post in posts), character_text(sheet, sheet.view.characters[0])]
    assert max(map(length, texts)) <= MOST_TEXT
