from datetime import datetime

import pytest

from adapters.dingtalk.app import BEIJING
from adapters.presenters.plain_text import as_plain_text
from lifecycle.messaging.platform import PlatformUnavailable
from lifecycle.tasks.edits import Edits
from lifecycle.todos.reading import refresh_todo
from tests.adapters.dingtalk.web import refusal
from tests.bot.chat.office import Office
from tests.script import answer


@pytest.fixture
def shelves(crew, qiao, meng):
    """Qiao keeps the tracker. Meng owes C-001 by Friday, and has not accepted it."""
    crew.type(qiao, "新建 订好货架；负责人 @孟繁星；截止 周五")
    return crew


@pytest.fixture
def todo(shelves, dingtalk, qiao):
    shelves.type(qiao, "待办 C-1")
    return dingtalk.todos.only


def end_of(day):
    return int(datetime(2026, 6, day, 23, 59, tzinfo=BEIJING).timestamp() * 1000)


def todo_calls(dingtalk):
    return [method for method, path in dingtalk.calls if "/todo/" in path]


def refresh(crew):
    return refresh_todo(crew.service.base, crew.service.platforms, task_id=1)


def external_days(crew):
    with crew.database.reading() as store:
        return [fact.day.day for fact in store.date_facts(1) if fact.kind == "external"]


def test_a_todo_mirrors_the_task_and_is_no_acceptance(crew, todo, qiao, meng):
    assert todo["subject"] == "订好货架（门店筹备群。做完后给机器人发“#1 完成 C-001”）"
    assert (todo["executorIds"], todo["creatorId"], todo["dueTime"]) == (
        [meng.union_id],
        qiao.union_id,
        end_of(5),
    )
    assert (
        todo["detailUrl"]["appUrl"]
        == "dingtalk://dingtalkclient/action/jumprobot?dingtalkid=%24%3ALWCP_v1%3A%24robot"
    )
    assert crew.row("C-001", "acceptance", "due_type") == ("assigned_unaccepted", "requested")
    assert "外部系统的期限 6月5日（周五）" in crew.type(qiao, "查看 C-1").text


def test_the_owner_completes_it_in_the_bots_chat_as_its_subject_says(crew, todo, meng):
    crew.dm(meng, todo["subject"].split("“")[1].split("”")[0])
    assert (crew.row("C-001")[0], todo["done"]) == ("done", True)


def test_a_todo_opens_only_its_owners_items_to_someone_never_seen_in_the_group(shelves, qiao, meng):
    shelves.type(qiao, "新建 谈租金；负责人 我")
    assert "你还不是" in shelves.dm(meng, "#1 列表").direct
    assert "只包括你 @ 过我的群" in shelves.dm(meng, "我的").direct
    shelves.type(qiao, "待办 C-1")
    for command in ("#1 列表", "我的"):
        listed = shelves.dm(meng, command).direct
        assert "订好货架" in listed and "谈租金" not in listed
    assert "你还不是" in shelves.dm("邵一鸣", "#1 列表").direct


def test_the_detail_address_is_a_setting(shelves, dingtalk, qiao):
    shelves.restart(todo_url="https://wiki.example/{tracker}/{ref}")
    shelves.type(qiao, "todo c1")
    assert dingtalk.todos.only["detailUrl"]["pcUrl"] == "https://wiki.example/1/C-001"


def test_asking_again_makes_no_second_todo(crew, dingtalk, todo, meng):
    assert "不会重复创建" in crew.type(meng, "ＴＯＤＯ C-1").text
    assert dingtalk.todos.only is todo


@pytest.mark.parametrize("can_get_one", [True, False])
def test_a_repeated_source_id_finds_the_first_todo(shelves, dingtalk, qiao, can_get_one):
    dingtalk.todos.can_get_one = can_get_one
    shelves.type(qiao, "新建 验收灯箱；负责人 @孟繁星；截止 周四")
    shelves.type(qiao, "待办 C-2")
    dingtalk.lose_next_answer("/tasks")
    shelves.type(qiao, "待办 C-1")
    assert shelves.unsent == ["waiting"]
    shelves.type(qiao, "延期 C-1 6月9日")
    shelves.restart()
    shelves.wait(seconds=5)
    _, todo = dingtalk.todos.by_id.values()
    assert (todo["dueTime"], shelves.unsent) == (end_of(9), [])
    dingtalk.change_todo(todo, done=True)
    shelves.wait()
    assert [item["group"] for item in shelves.items.values()] == ["done", "open"]


@pytest.mark.parametrize(
    ("new", "advice"),
    [
        ("新建 办执照", "改派 T-001"),
        ("新建 办执照；负责人 邵一鸣；截止 周五", "关联 邵一鸣 = @"),
        ("新建 办执照；负责人 我", "延期 C-001"),
        ("新建 办执照；负责人 我；截止 尽快", "延期 C-001"),
    ],
)
def test_it_needs_an_identified_owner_and_a_concrete_date(crew, dingtalk, qiao, new, advice):
    crew.type(qiao, new)
    (ref,) = crew.items
    assert advice in crew.type(qiao, f"待办 {ref}").text
    assert todo_calls(dingtalk) == []


def test_only_a_keeper_or_the_owner_may_ask(shelves, dingtalk, meng):
    assert "只有管理员或 C-001 的负责人" in shelves.type("邵一鸣", "待办 C-1").text
    assert dingtalk.todos.by_id == {}
    shelves.type(meng, "待办 C-1")
    assert dingtalk.todos.only["creatorId"] == meng.union_id
    assert shelves.row("C-001", "acceptance") == ("assigned_unaccepted",)


def test_other_platforms_say_that_they_have_none(database):
    ops = Office(database).group("ops").join("Noemi Falk")
    ops.type("Noemi Falk", "new: Order the signs; owner me; due Friday")
    assert "only on DingTalk" in ops.type("Noemi Falk", "todo C-1").text


def test_a_new_date_owner_or_wording_updates_it(crew, dingtalk, todo, qiao):
    shao = dingtalk.member("邵一鸣")
    for command in ("延期 C-1 6月9日", "改派 C-1 @邵一鸣", "改写 C-1 订好冷柜"):
        crew.type(qiao, command)
    assert (todo["dueTime"], todo["executorIds"], todo["subject"][:4]) == (
        end_of(9),
        [shao.union_id],
        "订好冷柜",
    )
    assert external_days(crew) == [5, 9]


def test_changes_made_on_the_command_line_reach_it(crew, todo):
    Edits(crew.scope).redate("C-1", "2026-06-10")
    Edits(crew.scope).done(["C-1"])
    crew.restart()
    crew.wait()
    assert (todo["dueTime"], todo["done"]) == (end_of(10), True)


def test_dropping_closes_it_and_undo_reopens_it(crew, dingtalk, todo, qiao):
    crew.type(qiao, "取消 C-1")
    dingtalk.announce(todo, "todo_task_update")
    crew.wait()
    assert (todo["done"], todo["subject"][:3], crew.row("C-001")[0]) == (True, "已取消", "dropped")
    crew.type(qiao, "撤销")
    assert (todo["done"], todo["subject"][:4]) == (False, "订好货架")


def test_it_is_withdrawn_from_an_owner_who_declines_and_made_anew_for_the_next(
    crew, dingtalk, todo, qiao, meng
):
    crew.type(meng, "拒绝 C-1")
    assert dingtalk.todos.by_id == {}
    crew.type(qiao, "改派 C-1 老邵")
    assert dingtalk.todos.by_id == {}
    shao = dingtalk.member("邵一鸣")
    crew.type(qiao, "关联 老邵 = @邵一鸣")
    assert dingtalk.todos.only["executorIds"] == [shao.union_id]


def test_a_finished_todo_closes_the_task_with_proof_and_undo_holds(
    crew, dingtalk, todo, qiao, clock
):
    dingtalk.change_todo(todo, done=True)
    crew.wait(days=1)
    assert crew.row("C-001", "group", "acceptance", "note") == (
        "done",
        "assigned_unaccepted",
        "Its TODO was finished, 2026-06-01.",
    )
    with crew.database.reading() as store:
        proof = store.events_of(1)[-1].proof
    assert (proof["completed_at"][:10], proof["checked_at"]) == ("2026-06-01", clock().isoformat())
    assert "对应的待办已完成" in crew.type(qiao, "查看 C-1").text
    assert todo["id"] in as_plain_text(answer(crew.scope, "show", ref="C-1"))
    crew.type(qiao, "撤销 C-1")
    assert (refresh(crew), crew.row("C-001")[0], todo["done"]) == (False, "open", False)


def test_a_todo_reopens_only_the_task_that_it_closed(crew, dingtalk, todo, qiao):
    for done, group in [(True, "done"), (False, "open")]:
        dingtalk.change_todo(todo, done=done)
        crew.wait()
        assert crew.row("C-001")[0] == group
    crew.type(qiao, "完成 C-1")
    dingtalk.change_todo(todo, done=False)
    crew.wait()
    assert crew.row("C-001")[0] == "done"


def test_a_former_owners_todo_proves_nothing(crew, dingtalk, todo, qiao):
    Edits(crew.scope).reassign("C-1", ["乔雨桐"])
    dingtalk.todos.change(todo, {"done": True})
    assert not refresh(crew)
    crew.wait()
    assert (crew.row("C-001")[0], todo["done"], todo["executorIds"]) == (
        "open",
        False,
        [qiao.union_id],
    )


def test_a_close_whose_answer_was_lost_does_not_come_back_as_proof(crew, dingtalk, todo, qiao):
    dingtalk.lose_next_answer(todo["id"])
    crew.type(qiao, "完成 C-1")
    crew.type(qiao, "撤销")
    assert todo["done"] and not refresh(crew)
    crew.wait(seconds=5)
    assert (crew.row("C-001")[0], todo["done"]) == ("open", False)


def test_a_date_changed_on_the_todo_is_external_only(crew, dingtalk, todo, qiao):
    dingtalk.change_todo(todo, dueTime=end_of(12))
    crew.type(qiao, "改写 C-1 订好冷柜")
    assert (crew.row("C-001")[2], todo["dueTime"], external_days(crew)) == (
        "2026-06-05",
        end_of(12),
        [5, 12],
    )


def test_it_is_read_on_its_own_events_and_on_request_and_never_polled(crew, dingtalk, todo, meng):
    crew.type(meng, "接受 C-1")
    dingtalk.announce(todo | {"id": "someone-elses"}, "todo_task_update")
    crew.wait(days=30)
    assert todo_calls(dingtalk) == ["POST"]
    for _ in range(2):
        dingtalk.gateway.ack_of(
            dingtalk.gateway.event("todo_task_update", {"taskId": todo["id"]}, "event-1")
        )
        crew.wait()
    assert todo_calls(dingtalk) == ["POST", "GET"]
    dingtalk.todos.change(todo, {"done": True})
    assert [refresh(crew), refresh(crew), crew.row("C-001")[0]] == [True, False, "done"]


def test_an_unreadable_status_is_not_taken_for_any(crew, dingtalk, todo):
    dingtalk.fail_next(todo["id"], refusal(500, "systemError"))
    with pytest.raises(PlatformUnavailable):
        refresh(crew)


@pytest.mark.parametrize("is_announced", [True, False])
def test_a_deleted_todo_leaves_the_task_and_can_be_made_again(
    crew, dingtalk, todo, qiao, is_announced
):
    dingtalk.todos.by_id.clear()
    if is_announced:
        dingtalk.announce(todo, "todo_task_delete")
        crew.wait()
        crew.type(qiao, "延期 C-1 6月9日")
    assert (crew.row("C-001")[0], dingtalk.todos.by_id) == ("open", {})
    crew.type(qiao, "待办 C-1")
    assert dingtalk.todos.only["sourceId"] != todo["sourceId"]


def test_it_can_be_taken_back(crew, dingtalk, todo, qiao):
    crew.type(qiao, "取消待办 C-1")
    crew.type(qiao, "延期 C-1 6月9日")
    assert (dingtalk.todos.by_id, crew.row("C-001")[0]) == ({}, "open")
    assert "没有待办" in crew.type(qiao, "untodo C-1").text


def test_a_close_waits_out_the_quota_however_long(crew, dingtalk, todo, qiao):
    dingtalk.is_over_quota = True
    crew.type(qiao, "完成 C-1")
    crew.wait(days=10)
    assert (todo["done"], crew.unsent) == (False, ["waiting"])
    dingtalk.is_over_quota = False
    crew.wait(hours=1)
    assert (todo["done"], crew.unsent) == (True, [])


def test_a_refusal_is_told_and_a_tap_tries_again(shelves, dingtalk, qiao):
    dingtalk.permissions.remove("Todo.Todo.Write")
    assert "C-001 的待办没能同步" in shelves.type(qiao, "待办 C-1").direct
    assert (shelves.unsent, external_days(shelves)) == (["failed"], [])
    dingtalk.permissions.add("Todo.Todo.Write")
    shelves.dm(qiao, dingtalk.posts_to(qiao)[-1].taps[0][1])
    assert dingtalk.todos.only["dueTime"] == end_of(5)


def test_todos_are_made_for_many_items_at_once_and_the_rest_are_explained(shelves, dingtalk, qiao):
    shelves.type(qiao, "新建 刷墙；负责人 @孟繁星；截止 周四\n新建 接电；负责人 @孟繁星")
    shelves.type(qiao, "新建 挂招牌；负责人 路人甲；截止 周四")
    answer = shelves.type(qiao, "待办 全部").text
    assert "创建待办：C-001、C-002。" in answer and "还不知道路人甲" in answer
    assert todo_calls(dingtalk).count("POST") == 2
    assert "C-001 已经有待办了" in shelves.type(qiao, "待办 C-1 C-3").text
