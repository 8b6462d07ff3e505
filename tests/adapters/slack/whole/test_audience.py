"""Who can see and change a channel's tracker, by command and by button."""

import re
from datetime import timedelta

import pytest

from tests.adapters.slack.loopback import BOT, buttons_in, shown
from tests.adapters.slack.whole.conftest import ADA, JOSS, MINUTES
from tests.script import Team, flag, record

LOOKS = ["list all", "who", "mine", "show C-002", "export"]
CHANGES = ["done C-002", "redate C-002 2026-07-01", "undo", "new: Sweep up"]


def all_shown_to(slack, person, since):
    posts = [post.message for post in slack.posts[since:] if post.is_seen_by(person.id)]
    files = [
        slack.files[file["id"]][1].decode() for post in posts for file in post.get("files", ())
    ]
    return "\n".join([*map(shown, posts), *files, shown(slack.homes[person.id])])


@pytest.mark.parametrize("who", ["never a member", "left the channel"])
def test_a_non_member_cannot_list_count_or_change(slack, company, result, joss, who):
    stranger = slack.person("Wren Tolley")
    if who == "left the channel":
        (stranger := joss).leave(company.channel)
    before, since = company.items, len(slack.posts)
    for command in LOOKS + CHANGES:
        stranger.command(company.channel, command)
        stranger.post(stranger.direct_chat, f"#1 {command}")
    for button in result.commands:
        stranger.press(result.handle, button)
        if button.startswith("redate"):
            stranger.submit(date="2026-07-01")
    stranger.shortcut(company.channel, result.handle.message | {"user": joss.id, "bot_id": None})
    stranger.open_home()
    company.settle()
    seen = all_shown_to(slack, stranger, since)
    assert company.items == before
    assert not re.search(r"crates|haulier|Ada|#ops|\d+ commitment", seen)
    assert seen.count("can't confirm that you are a member") >= len(CHANGES) + len(result.commands)
    assert all(
        post.is_seen_by(stranger.id) and not post.is_seen_by(company.people[ADA].id)
        for post in slack.posts[since:]
    )


@pytest.mark.parametrize(
    "about", [{"is_guest": True}, {"team": "T0HAULIER"}], ids=["guest", "outsider"]
)
def test_a_guest_sees_and_changes_only_their_own(slack, company, ada, about):
    result = company.type(ADA, MINUTES)
    guest = company.hire(JOSS, **about)
    company.type(ADA, f"link {JOSS} = {guest.mention}")
    before, since = company.items, len(slack.posts)
    for command in LOOKS + CHANGES:
        guest.post(company.channel, f"{BOT} {command}")
        guest.post(guest.direct_chat, f"#1 {command}")
    for button in ("done C-002", "show C-002", "recap 1", "notes 1", "brief"):
        guest.press(result.handle, button)
    guest.post(company.channel, "done C-002", thread=result.handle.message)
    guest.open_home()
    company.settle()
    seen = all_shown_to(slack, guest, since)
    assert company.items == before
    assert "crates" in seen and not re.search(r"haulier|2 open", seen)
    assert company.type(ADA, "approvals").direct.endswith("No change is waiting.")
    company.press(JOSS, result, "done C-001")
    assert [item["group"] for item in company.items.values()] == ["done", "open"]


def test_with_a_guest_present_a_result_goes_to_its_submitter_alone(slack, company, ada):
    guest = company.hire("Wren Tolley", is_guest=True)
    heard, listed = company.type(ADA, MINUTES), company.type(ADA, "list")
    assert "haulier" in heard.direct and "haulier" in listed.direct
    assert guest.sees and not re.search(
        "haulier|crates|C-00", str([post.message for post in guest.sees])
    )


def test_a_members_press_on_anothers_item_waits_for_the_keeper(company, result):
    asked = company.press(JOSS, result, "done C-002")
    assert company.items["C-002"]["group"] == "open"
    company.press(JOSS, asked, "approve P-1")
    assert company.items["C-002"]["group"] == "open"
    company.press(ADA, asked, "approve P-1")
    assert company.items["C-002"]["group"] == "done"


def test_a_withheld_line_comes_back_by_its_button(slack, company, ada, joss):
    said = "I'll send Joss the R&D <hiring> plan, all of it?"
    company.agent.entries += [record("firm", "Send the plan", said), flag("private_detail", said)]
    heard = company.type(ADA, f"{MINUTES}\nAda Quill: {said}")
    assert "hiring" in heard.direct and "hiring" not in heard.text
    post, value = next(
        (post, button["value"])
        for post in slack.posts
        for button in buttons_in(post.message)
        if "hiring" in button["value"]
    )
    assert not post.is_seen_by(joss.id)
    assert not Team(company.database).holds("hiring")
    ada.press(post, value)
    company.settle()
    assert company.items["C-003"]["quote"] == said


def test_a_brief_is_not_posted_in_a_channel_that_has_just_been_shared(company):
    company.hire("Ida Brandt")
    company.type("Ida Brandt", "new: Order the signs; owner me; due Friday")
    company.channel.is_shared = True
    assert "no guests" in company.dm("Ida Brandt", "post brief").direct
    company.channel.is_shared = False
    assert "Order the signs" in company.dm("Ida Brandt", "post brief").text


def test_an_answer_that_waited_is_not_posted_in_a_channel_shared_meanwhile(company):
    def share():
        company.channel.is_shared = True
        company.now += timedelta(minutes=2)

    company.hire("Ida Brandt")
    company.agent.entries.append(record("firm", "Order the signs", "I'll order the signs"))
    company.agent.before_deciding = share
    heard = company.type("Ida Brandt", "I'll order the signs")
    assert "Order the signs" in heard.direct and "signs" not in heard.text
