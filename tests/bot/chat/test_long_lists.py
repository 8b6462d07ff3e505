from adapters.presenters import meetings
from bot.commands.views import MOST_IN_CHAT
from tests.script import record


def test_who_leads_to_the_items_that_it_leaves_out(ops):
    many = (f"new: Paint berth {n}; owner Osk Lind" for n in range(MOST_IN_CHAT + 3))
    ops.type("Noemi Falk", "\n".join(many))
    assert ops.type("Noemi Falk", "who").commands[-1] == "export"


def test_meetings_shows_the_latest_and_leads_to_the_rest(office, ops, monkeypatch):
    monkeypatch.setattr(meetings, "_MOST_IN_CHAT", 1)
    for work in ("price the crane", "oil the gate", "sweep the shed"):
        office.knows(record("firm", work, f"I'll {work}."))
        ops.type("Noemi Falk", f"I'll {work}.")
    shown = ops.type("Noemi Falk", "meetings")
    assert ("[3]" in shown.text, "[2]" in shown.text, shown.commands) == (True, False, ["export"])
