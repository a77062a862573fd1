"""Ends each of a battle's waits when its time has come, and postpones them all after an outage."""

from engine.battle.breaks import LONG_BREAK, RINGING_BREAK
from engine.battle.gm import rulings
from engine.battle.referee import Referee
from engine.battle.state import IDLE_NOTICE, LONGEST_IDLE, MOST_ENTRIES, Battle
from engine.protocol.events import GM
from engine.protocol.prompt import Action
from engine.protocol.text import phrase
from engine.timing.hours import DAY_SECONDS
from engine.timing.outages import Outage


def tick(referee: Referee, now: float, keep_paused: bool = False) -> None:
    """`keep_paused` is for a match whose tournament decides when the pause ends."""
    battle = referee.battle
    if battle.over or battle.in_outage:
        return
    if battle.entries >= MOST_ENTRIES:
        abandon(referee, now)
        return
    if battle.idle_until is None:
        battle.note_activity(now)
    if _is_due(battle.idle_alarm, now):
        _end_or_announce_idleness(referee, now)
    if not battle.over and _is_due(battle.pause_alarm, now):
        _end_or_announce_pause(referee, now, keep_paused)
    if not battle.over:
        rulings.tick(referee, now)
        referee.tick(now)


def give_back(battle: Battle, outage: Outage) -> None:
    battle.clocks.give_back(outage)
    for held in battle.held:
        held.deadline = outage.postponed(held.deadline, battle.clocks.hours_of(GM))
    battle.paused_until = battle.paused_until and outage.postponed(battle.paused_until)
    battle.idle_until = battle.idle_until and outage.postponed(battle.idle_until)
    battle.closes_at = battle.closes_at and outage.postponed(battle.closes_at)
    if outage.end < outage.start:
        for feed in battle.feeds.values():
            feed.called_at = outage.postponed(feed.called_at)
            feed.missed_at = outage.postponed(feed.missed_at)


def resume_after_outage(referee: Referee, seconds: float, now: float) -> None:
    """Calls again those who are awaited. An order that they typed meanwhile still counts."""
    battle = referee.battle
    if battle.paused_until is not None or battle.closes_at is not None:
        return
    battle.clocks.slow_overnight(now)
    for feed in battle.feeds.values():
        if feed.called_for and seconds > RINGING_BREAK:
            feed.calls += 1
    if seconds > LONG_BREAK and battle.clocks.is_quick:
        battle.clocks.note_long_break(now)
        referee.announce(phrase("clock-slowed-after-outage"), now)


def resume_unattended(referee: Referee, now: float) -> None:
    """Ends a pause that has run out."""
    battle = referee.battle
    battle.resume(now)
    text = phrase("gm-pause-ran-out-slowed" if battle.clocks.is_quick else "gm-pause-ran-out")
    referee.announce(text, now, Action(action="gm_resume"))


def _is_due(alarm: float | None, now: float) -> bool:
    return alarm is not None and alarm <= now


def _end_or_announce_pause(referee: Referee, now: float, keep_paused: bool) -> None:
    battle = referee.battle
    if not battle.pause_noticed:
        battle.pause_noticed = True
        referee.announce(phrase("gm-pause-ends-soon"), now)
    elif keep_paused:
        battle.pause(now)
    else:
        resume_unattended(referee, now)


def _end_or_announce_idleness(referee: Referee, now: float) -> None:
    battle = referee.battle
    if battle.idle_noticed:
        abandon(referee, now)
    else:
        battle.idle_noticed = True
        idle_days = (LONGEST_IDLE - IDLE_NOTICE) // DAY_SECONDS
        referee.announce(phrase("gm-scene-idle", idle=idle_days, left=IDLE_NOTICE // DAY_SECONDS), now)


def abandon(referee: Referee, now: float) -> None:
    """Ends a battle with no winner, unless the rules have just given one."""
    battle, context = referee.battle, referee.context()
    battle.over = True
    if referee.rules.outcome(referee.state) is None:
        battle.abandoned, battle.decree = True, []
    context.notes += referee.rules.untold(referee.state)
    referee.write(None, Action(action="abandon" if battle.abandoned else "close"), context, now)
