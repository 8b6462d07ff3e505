"""What the built-in agent tracks and withholds, through the service."""

import pytest

from adapters.agents.builtin.agent import BuiltinAgent
from tests.bot.chat.office import Office

NOEMI, TOBIAS = "Noemi Falk", "Tobias Renn"


@pytest.fixture(scope="module")
def agent():
    return BuiltinAgent()


@pytest.fixture
def office(database, agent):
    return Office(database, agent=agent)


def tasks(ops):
    return [item["task"] for item in ops.items.values()]


@pytest.mark.parametrize(
    "said",
    [
        "I'll get Noemi the recruiting plan for next quarter by Wednesday.",
        "Will have the deck over to Ruta by end of day",
        "I'll file our response in the supplier lawsuit by Friday.",
        "公司那起合同仲裁的答辩状我周五前提交。",
    ],
)
def test_ordinary_work_that_sounds_private_is_tracked(ops, said):
    ops.type(TOBIAS, said)
    assert ops.row("C-001", "owner") == (TOBIAS,)


@pytest.mark.parametrize(
    ("work", "said", "private"),
    [
        ("写好调研报告", "我后天要去医院做胃镜，调研报告改到周五交", "胃镜"),
        ("Write the survey", "I have a biopsy on Tuesday, so the survey moves to Friday", "biopsy"),
    ],
)
def test_a_private_reason_is_withheld_and_the_date_moves(office, ops, work, said, private):
    ops.type(TOBIAS, f"new: {work}; owner me; due 2026-06-02")
    ops.type(TOBIAS, said)
    assert tasks(ops) == [work] and ops.row("C-001", "due_date") == ("2026-06-05",)
    assert private not in ops.public and not office.holds(private)


@pytest.mark.parametrize(
    ("text", "private"),
    [
        ("I'll draft the plan for closing the Leith office, and that stays between us.", "Leith"),
        ("I'll price the Norvik buyout by Friday. Keep this between us for now.", "Norvik"),
        ("裁员名单我周四前整理好，这事先别往外说。", "裁员"),
        (
            "Ops weekly 2026-06-01\n- Wren's parental leave has not been announced yet.\n"
            "Action items:\n- Wren: write the paternity cover plan\n- Osk: order the lanyards",
            "paternity",
        ),
    ],
)
def test_what_is_marked_confidential_is_withheld(office, ops, text, private):
    heard = ops.type(NOEMI, text)
    assert private not in ops.public and not office.holds(private)
    assert private in heard.direct


def test_a_line_that_is_put_back_is_read_as_work(ops):
    ops.type(NOEMI, "new: Oil the hinge")
    ops.type(TOBIAS, "I'll send Wren her severance letter by Friday.")
    assert tasks(ops) == ["Oil the hinge"]
    (command,) = {c for page in ops.platform.sent for c in page["commands"] if "severance" in c}
    ops.dm(TOBIAS, command)
    assert ops.row("C-001") == ("open", TOBIAS, "2026-06-05")


@pytest.mark.parametrize(
    ("text", "private"),
    [
        ("between us, I'll get the Leith closure plan to the board on Friday", "Leith"),
        ("I'll value the Orrin dairy by Friday (confidential)", "Orrin"),
        ("please don't forward this. I'll send the union our last offer on Friday", "union"),
        ("我周五把搬迁方案发给王总，别跟其他人说", "搬迁"),
        ("I'll write up Wren's PIP by Friday", "PIP"),
        ("小顾的年终奖我周五核一下", "年终奖"),
    ],
)
def test_work_that_is_itself_the_secret_gets_no_row(office, ops, text, private):
    ops.type(NOEMI, text)
    assert not tasks(ops) and not office.holds(private)
