import json
import re

import pytest

from adapters.agents.builtin.agent import BuiltinAgent
from adapters.agents.llm.request import user_message
from bot.chat.grammar import parse
from bot.workers.inbox import InboxWorker
from lifecycle.errors import TrackerError
from lifecycle.privacy.erasure import erase_meeting
from lifecycle.scope import Scope, open_tracker
from lifecycle.sharing.codes import MOST_GUESSES
from storage.models.chat import InboxItem
from storage.models.kinds import InboxState
from storage.models.tracker import Person
from tests.bot.chat.office import Memory, Office, items_of
from tests.script import act, project, record

PROMISE, MOVE = "I'll send the budget sheet by Friday.", "预算表要推迟到下周三。"
MINUTES = "周会\n2026-06-01\n邬桐：我周五前订好仓库。\n岑雯：好。\n邬桐：散会。"
NO_GOOD = "验证码有误、已用过或已过期"
BUILT_IN = BuiltinAgent()


@pytest.fixture
def office(database):
    office = Office(database, Memory("slack"), Memory("dingtalk", "zh", lists_members=False))
    office.knows(
        record("firm", "Send the budget sheet", PROMISE, due="by Friday"),
        record("firm", "订好仓库", "我周五前订好仓库。", due="周五前"),
        act("redate", "C-001", MOVE, due="下周三"),
    )
    return office


@pytest.fixture
def slack(office):
    group = office.group("launch").join("Noemi Falk", "Wen Cen")
    group.type("Noemi Falk", "new: Find a courier")
    return group


@pytest.fixture
def ding(office):
    return office.group("发布", 1).join("邬桐", "岑雯")


def code_in(heard):
    assert not re.search(r"\w{4}-\w{4}-\w{4}", heard.text), "the group saw the code"
    return re.search(r"\w{4}-\w{4}-\w{4}", heard.direct)[0]


def join(slack, ding):
    return ding.type("邬桐", f"互通 {code_in(slack.type('Noemi Falk', 'join'))}").text


def link(slack, ding, one="Wen Cen", other="岑雯"):
    return ding.dm(other, f"绑定账号 {code_in(slack.type(one, 'link account'))}").direct


def are_joined(one, other):
    return one.tracker_id == other.tracker_id


def test_a_promise_made_in_english_and_moved_in_chinese_keeps_one_id_and_both_quotes(
    office, slack, ding
):
    join(slack, ding)
    link(slack, ding)
    slack.type("Wen Cen", PROMISE)
    assert "6月5日（周五） → 6月10日（周三）" in ding.type("岑雯", MOVE).text
    assert list(slack.items) == ["T-001", "C-001"]
    history = slack.type("Noemi Falk", "show C-1").text
    assert f'First said, Wen Cen: "{PROMISE}"' in history
    assert f'New date, Wen Cen: "{MOVE}"' in history


def test_the_built_in_agent_moves_a_promise_in_the_other_language_or_asks(office, slack, ding):
    office.agent = BUILT_IN
    join(slack, ding)
    link(slack, ding)
    slack.type("Wen Cen", PROMISE)
    offered = ding.type("岑雯", MOVE).commands
    is_moved = slack.items["C-001"]["due_date"] == "2026-06-10"
    assert is_moved or offered[0] in ("延期 C-001 2026-06-10", "批准 P-1")
    assert list(slack.items) == ["T-001", "C-001"]


def test_a_language_model_is_told_whose_other_account_is_speaking(office, slack, ding):
    join(slack, ding)
    link(slack, ding)
    slack.type("Wen Cen", PROMISE)
    ding.type("岑雯", MOVE)
    metadata = json.loads(user_message(office.agent.items[-1]).splitlines()[1])
    assert metadata["speaker_names"] == {"岑雯": "Wen Cen"}


@pytest.mark.parametrize(
    ("said", "quoting", "due"),
    [
        ("C-001 推迟到下周三", None, "2026-06-10"),
        ("推迟到下周三", "[C-001] Wen Cen: Send the budget sheet", "2026-06-10"),
        ("那个要推迟到下周三。", None, "2026-06-05"),
    ],
)
def test_with_two_open_items_the_built_in_agent_needs_a_sign_of_which(
    office, slack, ding, said, quoting, due
):
    office.agent = BUILT_IN
    join(slack, ding)
    link(slack, ding)
    slack.type("Wen Cen", PROMISE)
    slack.type("Wen Cen", "new: Book the hall; owner me")
    ding.type("岑雯", said, answers_bot=quoting)
    assert [item["due_date"] for item in slack.items.values()] == [None, due, None]


def test_a_used_expired_or_guessed_code_joins_nothing(office, slack, ding):
    expired = code_in(slack.type("Noemi Falk", "join"))
    office.wait(minutes=10)
    for code in (expired, "ABCD-EFGH-JKMN", code_in(slack.type("Noemi Falk", "link account"))):
        assert NO_GOOD in ding.type("邬桐", f"互通 {code}").text
        assert not are_joined(slack, ding)
    code = code_in(slack.type("Noemi Falk", "join"))
    assert not office.holds(code)
    ding.type("邬桐", f"join {code.lower()}")
    assert are_joined(slack, ding)
    ding.type("邬桐", "确认解除互通")
    assert NO_GOOD in ding.type("邬桐", f"互通 {code}").text
    assert not are_joined(slack, ding)


def test_after_too_many_guesses_even_the_right_code_waits_an_hour(office, slack, ding):
    for _ in range(MOST_GUESSES):
        ding.type("邬桐", "互通 ABCD-EFGH-JKMN")
    assert "次数太多" in join(slack, ding)
    assert not are_joined(slack, ding)
    office.wait(hours=1)
    join(slack, ding)
    assert are_joined(slack, ding)


def test_only_keepers_of_groups_on_two_platforms_join(office, slack, ding):
    ding.type("邬桐", "新建：找仓库")
    assert "Only a keeper" in slack.type("Wen Cen", "join").direct
    assert "in the group" in slack.dm("Noemi Falk", "join").direct
    code = code_in(slack.type("Noemi Falk", "join"))
    assert "已作废" in ding.type("岑雯", f"互通 {code}").text
    assert NO_GOOD in ding.type("邬桐", f"互通 {code}").text
    sales = office.group("sales").join("Pell Quist")
    code = code_in(slack.type("Noemi Falk", "join"))
    assert "other platform" in sales.type("Pell Quist", f"join {code}").text
    code = code_in(slack.type("Noemi Falk", "join"))
    slack.type("Noemi Falk", "keepers add @Wen Cen")
    slack.type("Wen Cen", "keepers remove @Noemi Falk")
    assert "不再是管理员" in ding.type("邬桐", f"互通 {code}").text
    assert len({slack.tracker_id, ding.tracker_id, sales.tracker_id}) == 3


@pytest.fixture
def both_busy(slack, ding):
    """Slack has T-001, T-002, T-003 and C-001. DingTalk has C-001, C-002 and C-003."""
    slack.type("Wen Cen", PROMISE)
    for text in ("Find a printer", "Find a hall"):
        slack.type("Noemi Falk", f"new: {text}")
    ding.type("邬桐", MINUTES)
    for text in ("盘点库存", "租好库房"):
        ding.type("邬桐", f"new: {text}; owner 岑雯")
    ding.type("邬桐", "merge C-3 C-1")
    return join(slack, ding)


def test_a_join_loses_nothing_and_changes_only_the_ids_that_clash(office, slack, ding, both_busy):
    assert "C-001 → C-004" in both_busy
    assert "C-001 → C-004" in slack.public
    assert "C-001 → C-004" in slack.type("Wen Cen", "joined").text
    tasks = {ref: item["task"] for ref, item in slack.items.items() if ref.startswith("C")}
    assert tasks == {
        "C-001": "Send the budget sheet",
        "C-002": "盘点库存",
        "C-003": "租好库房",
        "C-004": "订好仓库",
    }
    assert "Merged into C-004" in slack.type("Wen Cen", "show C-3").text
    assert "C-005" in slack.type("Noemi Falk", "new: Tidy up; owner me").text
    assert "@Noemi Falk, @邬桐" in slack.type("Wen Cen", "keepers").text
    ding.type("邬桐", MINUTES)
    assert len(slack.items) == 8
    assert items_of(office.database, 2) == {}
    with pytest.raises(TrackerError, match="joined into #launch"):
        open_tracker(office.database, "#发布", start=True, now=office.now)


def test_an_id_from_before_the_join_does_not_reach_the_other_groups_item(
    office, slack, ding, both_busy
):
    assert "C-001 → C-004" in ding.type("邬桐", "done C-001").text
    assert slack.row("C-001", "group") == ("open",)
    office.knows(act("mention", None, "仓库快了"))
    ding.type("邬桐", "仓库快了", answers_bot="[C-001] 邬桐：订好仓库")
    assert (office.agent.items[-1].reply_to, office.agent.items[-1].shown) == ("C-004", ("C-004",))
    ding.type("邬桐", "done C-001")
    assert slack.row("C-001", "group") == ("done",)


def test_a_meeting_that_is_being_read_during_a_join_is_read_again(office, slack, ding):
    code = code_in(slack.type("Noemi Falk", "join"))
    ding.type("邬桐", "语言 中文")

    def join_meanwhile():
        office.agent.before_deciding = lambda: None
        ding.type("邬桐", f"互通 {code}", settle=False)
        office.service.inboxes[ding.platform.name].drain()
        with office.database.reading() as store:
            (item,) = store.mail.in_state(InboxItem, InboxState.NEW)
        InboxWorker(office.service.access, None, None, 99).handle(item.id)

    office.agent.before_deciding = join_meanwhile
    ding.type("邬桐", MINUTES)
    office.wait(minutes=5)
    assert slack.row("C-001", "task") == ("订好仓库",)
    assert "订好仓库" in ding.public


def test_each_group_is_answered_in_its_own_language(slack, ding):
    join(slack, ding)
    assert "New: " in slack.type("Wen Cen", PROMISE).text
    assert "管理员：" in ding.type("岑雯", "keepers").text
    ding.type("邬桐", "language en")
    slack.type("Noemi Falk", "language zh")
    assert "Keepers:" in ding.type("岑雯", "keepers").text
    assert "管理员：" in slack.type("Wen Cen", "keepers").text


def test_guests_stay_guests(slack, ding):
    join(slack, ding)
    ding.join("外协", is_guest=True)
    assert "courier" not in ding.type("外协", "list").text
    assert "访客" in link(slack, ding, other="外协")
    link(slack, ding)
    slack.join("Wen Cen", is_guest=True).type("Wen Cen", "list")
    assert "courier" not in ding.dm("岑雯", "#1 list").direct


def test_a_shared_name_gives_nobody_another_persons_items(slack, ding):
    slack.type("Noemi Falk", "new: Order crates; owner 邬桐")
    slack.type("Noemi Falk", "new: Order tape; owner 老伍")
    ding.type("邬桐", "new: 订纸箱; owner 老伍")
    assert "两边都有叫 邬桐 的人" in join(slack, ding)
    assert slack.type("Noemi Falk", "people").text.count("老伍") == 1
    with slack.office.database.reading() as store:
        owner = store.get(Person, store.task(slack.tracker_id, "C-001").owner_id)
    assert owner.account_id is None


def test_linking_carries_items_history_and_role_and_can_be_undone(slack, ding):
    join(slack, ding)
    slack.type("Wen Cen", PROMISE)
    ding.type("岑雯", "new: 盘点库存; owner me")
    ding.type("岑雯", "done C-2")
    assert "已绑定为同一个人" in link(slack, ding)
    assert {slack.items[ref]["owner"] for ref in ("C-001", "C-002")} == {"Wen Cen"}
    slack.type("Wen Cen", "undo")
    assert slack.row("C-002", "group") == ("open",)
    assert "linked already" in slack.dm("Wen Cen", "link account").direct
    slack.type("Noemi Falk", "keepers add @Wen Cen")
    ding.type("岑雯", "drop T-1")
    assert slack.row("T-001", "group") == ("dropped",)
    ding.dm("岑雯", "解绑账号")
    ding.type("岑雯", "done C-1")
    assert slack.row("C-001", "group") == ("open",)


def test_unlinking_gives_back_the_items_of_a_tracker_that_was_never_shared(slack, ding):
    ding.type("邬桐", "新建：找仓库")
    ding.type("岑雯", "new: 盘点库存; owner me")
    link(slack, ding)
    assert "盘点库存" in slack.dm("Wen Cen", "mine").direct
    slack.dm("Wen Cen", "unlink account")
    assert "盘点库存" not in slack.dm("Wen Cen", "mine").direct
    ding.type("岑雯", "done C-1")
    assert ding.row("C-001", "group") == ("done",)


def test_parting_leaves_each_group_the_whole_record_and_no_way_into_the_other(
    office, slack, ding, both_busy
):
    before, history = slack.items, ding.type("岑雯", "show C-4").text
    assert "管理员" in ding.type("岑雯", "确认解除互通").text
    asked = ding.type("邬桐", "解除互通")
    assert are_joined(slack, ding)
    ding.press("邬桐", asked, "确认解除互通")
    assert slack.items == before
    assert ding.type("岑雯", "show C-4").text == history
    ding.type("邬桐", MINUTES)
    ding.type("邬桐", "done C-4")
    assert list(ding.items) == list(before)
    assert (slack.row("C-004", "group"), ding.row("C-004", "group")) == (("open",), ("done",))
    assert "budget" not in ding.dm("邬桐", f"#{slack.tracker_id} list").direct
    assert slack.type("Wen Cen", "keepers").text == "Keepers: @Noemi Falk"
    join(slack, ding)
    assert list(slack.items) == list(before)
    assert slack.row("C-004", "group") == ("done",)


@pytest.mark.parametrize("larger", ["slack", "dingtalk"])
def test_joining_again_doubles_only_what_both_changed_differently(
    office, slack, ding, both_busy, larger
):
    before, found = slack.items, slack.type("Wen Cen", "search 仓库").text
    ding.type("邬桐", "确认解除互通")
    for command in ("done C-1", "drop T-1", "reword T-2 Find a plotter"):
        slack.type("Noemi Falk", command)
    for command in ("reassign C-2 邬桐", "drop T-1", "drop T-2", "depend C-2 T-3"):
        for _ in range(2):  # the first is stopped if the ID once meant another item
            ding.type("邬桐", command)
    group, keeper = (slack, "Noemi Falk") if larger == "slack" else (ding, "邬桐")
    group.type(keeper, "new: Sweep up; owner me")
    assert "T-004 T-002" in join(slack, ding)
    assert set(slack.items) == {*before, "C-005", "T-004"}
    assert [slack.row(ref, "group") for ref in ("C-001", "T-001")] == [("done",), ("dropped",)]
    assert slack.row("C-002", "owner") == ("邬桐",)
    assert slack.row("T-003", "waiting") == (["C-002"],)
    assert slack.items["C-004"] == before["C-004"]
    assert slack.type("Wen Cen", "search 仓库").text == found
    for _ in range(2):
        ding.type("邬桐", MINUTES)
        ding.type("邬桐", "确认解除互通")
        join(slack, ding)
    assert len(slack.items) == len(before) + 2
    slack.type("Noemi Falk", "undo C-1")
    assert slack.row("C-001", "group", "owner") == ("open", "Wen Cen")


def test_joining_again_keeps_one_of_each_unnamed_speaker(office, slack, ding):
    join(slack, ding)
    slack.type("Noemi Falk", f"Weekly\n2026-06-01\nSpeaker 1: {PROMISE}\nSpeaker 2: Good.")
    before, people = slack.items, slack.type("Noemi Falk", "people").text
    ding.type("邬桐", "确认解除互通")
    join(slack, ding)
    assert (slack.items, slack.type("Noemi Falk", "people").text) == (before, people)


def test_a_tracker_with_an_erased_meeting_can_be_parted(office, slack, ding):
    join(slack, ding)
    slack.type("Wen Cen", PROMISE)
    link(slack, ding)
    ding.type("岑雯", MOVE)
    erase_meeting(Scope(office.database, slack.tracker_id), 2, for_real=True)
    ding.type("邬桐", "确认解除互通")
    assert not are_joined(slack, ding)
    assert ding.row("C-001") == ("open", "Wen Cen", "2026-06-05")
    assert not office.holds(MOVE)


@pytest.mark.parametrize("text", ["join the call", "join stand-up", "互通方案我周五给"])
def test_talk_of_joining_is_no_command(text):
    assert not parse(text).calls


def test_a_project_that_both_groups_report_is_one_and_each_keeps_it_on_parting(office, slack, ding):
    office.knows(project("Atlas", "owner", "Wen Cen"), project("Atlas", "status", "测试中"))
    slack.type("Noemi Falk", "report: Project: Atlas; Owner: Wen Cen")
    ding.type("邬桐", "周报：项目：Atlas；状态：测试中")
    join(slack, ding)
    ding.type("邬桐", "确认解除互通")
    assert not are_joined(slack, ding)
    for shown in (slack.type("Noemi Falk", "projects").text, ding.type("邬桐", "项目").text):
        assert (shown.count("[PJ-"), "Wen Cen" in shown, "测试中" in shown) == (1, True, True)
    join(slack, ding)
    shown = slack.type("Noemi Falk", "projects").text
    assert (shown.count("[PJ-"), shown.count("测试中")) == (1, 1)


def test_an_old_approval_button_reaches_no_other_proposal(slack, ding):
    slack.type("Noemi Falk", "new: Book the hall; owner Pell")
    ding.type("邬桐", "new: 盘点库存; owner 老伍")
    assert "P-1" in slack.type("Wen Cen", "done C-1").text
    assert "P-1" in ding.type("岑雯", "done C-1").text
    join(slack, ding)
    ding.type("邬桐", "批准 P-1")
    assert {slack.row(ref, "group") for ref in ("C-001", "C-002")} == {("open",)}
    assert re.findall(r"P-\d", slack.type("Noemi Falk", "approvals").text) == ["P-2", "P-3"]
    ding.type("邬桐", "确认解除互通")
    assert "P-4" in ding.type("岑雯", "done C-2").text


def test_an_old_draft_button_reaches_no_other_draft(office, slack, ding):
    slack.type("Noemi Falk", "new: Book the hall; owner Pell; due 2026-06-02")
    ding.type("邬桐", "new: 盘点库存; owner 老伍; due 2026-06-02")
    office.wait(days=7)
    assert "D-1" in slack.type("Noemi Falk", "drafts").direct
    assert "D-1" in ding.type("邬桐", "drafts").direct
    join(slack, ding)
    assert "There is no draft D-1" in slack.dm("Noemi Falk", "stop D-1").direct
    drafts = slack.type("Noemi Falk", "drafts").direct
    assert ("Book the hall" in drafts, "盘点库存" in drafts) == (True, True)
