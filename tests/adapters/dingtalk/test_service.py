import io
from datetime import UTC, datetime

import docx
import pytest

from tests.adapters.dingtalk.organisation import WEBHOOK
from tests.adapters.dingtalk.server import TO_GROUP
from tests.bot.chat import conversation
from tests.bot.chat.week import CHINESE, live_the_week
from tests.script import act, flag, record

PROMISE = "货架我周五前订好。"
MINUTES = f"筹备会 2026-06-01\n孟繁星：{PROMISE}\n乔雨桐：好。"


@pytest.fixture(autouse=True)
def knows_the_promise(crew):
    crew.agent.entries += [record("firm", "订好货架", PROMISE, due="周五前")]


def test_a_week_in_chinese(crew):
    crew.agent = CHINESE.agent
    for name in (CHINESE.keeper, CHINESE.owner, CHINESE.colleague):
        crew.person(name)
    live_the_week(crew, CHINESE, lambda: crew.items, f"@{CHINESE.owner}")
    assert crew.unsent == []


def test_a_conversation(crew):
    crew.agent = conversation.AGENT
    conversation.hold_the_conversation(crew)
    assert crew.unsent == []


def test_a_resend_is_answered_once_across_a_disconnect_and_a_restart(crew, dingtalk, meng, group):
    message = dingtalk.say(meng, PROMISE, group=group)
    dingtalk.gateway.ack_of(dingtalk.gateway.ask_to_disconnect())
    dingtalk.deliver(message)
    crew.restart()
    assert "C-001" in crew.heard_by(meng).text
    dingtalk.deliver(message)
    crew.wait(seconds=60)
    assert (list(crew.items), len(dingtalk.posts_to(group)), crew.unsent) == (["C-001"], 1, [])


def test_an_answer_outlives_its_webhook_and_token(crew, dingtalk, meng, group):
    crew.type(meng, PROMISE)
    crew.type(meng, "导出")
    dingtalk.say(meng, "完成 C-1", group=group)
    dingtalk.webhooks.clear()
    dingtalk.tokens.clear()
    (post,) = crew.heard_by(meng).handle
    assert (post.route, "已完成" in post.text, crew.unsent) == ("api", True, [])


def test_a_used_up_quota_holds_the_answer_and_warns_the_keeper_once(crew, dingtalk, meng, group):
    crew.type(meng, PROMISE)
    dingtalk.say(meng, "列表", group=group)
    dingtalk.is_over_quota = True
    crew.wait(hours=2)
    assert (len(dingtalk.posts_to(group)), crew.unsent) == (1, ["waiting"])
    crew.wait(minutes=30)
    assert dingtalk.calls.count(("POST", TO_GROUP)) == 1
    assert "调用量已用完" in crew.type(meng, "我的").text  # only the webhook still works
    dingtalk.is_over_quota = False
    crew.wait(hours=1)
    crew.type(meng, "我的")
    assert (len([post for post in dingtalk.posts if post.route == "api"]), crew.unsent) == (1, [])
    assert sum("调用量已用完" in post.text for post in dingtalk.posts) == 1


def test_an_answer_that_never_got_through_is_recorded_as_failed(crew, dingtalk, meng, group):
    dingtalk.say(meng, "帮助", group=group)
    dingtalk.is_over_quota = True
    crew.wait(hours=2)
    crew.wait(days=2)
    assert (dingtalk.posts, crew.unsent) == ([], ["failed"])


def test_an_answer_that_may_have_arrived_is_not_sent_again(crew, dingtalk, meng):
    dingtalk.lose_next_answer(WEBHOOK)
    crew.type(meng, "帮助")
    crew.wait(minutes=5)
    assert (len(dingtalk.posts), crew.unsent) == (1, ["unknown"])


def test_a_sender_with_no_staff_id_sees_and_changes_nothing(crew, dingtalk, meng):
    crew.type(meng, PROMISE)
    guest = dingtalk.member("老韩", is_outsider=True)
    for command in ("列表", "完成 C-1", "导出", "待办 C-1"):
        heard = crew.type(guest, command)
        assert "不允许我私聊" in heard.text and "货架" not in heard.text and not heard.direct
    assert crew.row("C-001") == ("open", "孟繁星", "2026-06-05")
    assert crew.unsent == ["failed"] * 4
    heard = crew.type(meng, "列表")
    assert "货架" in heard.direct and "货架" not in heard.text


def test_a_file_is_filed_to_the_group_that_its_sender_picks(crew, dingtalk, qiao):
    crew.type(qiao, "新建 办营业执照；负责人 我")
    file = dingtalk.file("筹备会.txt", MINUTES.encode("gb18030"))
    asked = crew.dm(qiao, kind="file", content=file)
    assert "哪张跟踪表" in asked.direct and list(crew.items) == ["C-001"]
    result = crew.dm(qiao, dict(asked.handle[0].taps)["门店筹备群"])
    assert "订好货架" in result.direct
    assert crew.row("C-002") == ("open", "孟繁星", "2026-06-05")
    crew.press(qiao, result, "完成 C-002")
    assert crew.row("C-002")[0] == "done"


def test_a_short_promise_beside_a_picture_is_recorded(crew, meng):
    crew.agent.entries += [record("firm", "寄合同", "合同我寄。")]
    segments = [
        {"text": "@承诺助手"},
        {"text": " 合同我寄。"},
        {"type": "picture", "downloadCode": "x"},
    ]
    heard = crew.type(meng, kind="richText", content={"richText": segments})
    assert "读不了图片" in heard.text and "寄合同 · 孟繁星" in heard.text


def test_a_partial_forward_says_what_arrived(crew, qiao):
    entries = [
        {"senderName": "孟繁星", "content": PROMISE, "createAt": 1780275600000},
        {"senderName": "邵一鸣", "content": "好", "createAt": 1780275900000},
    ]
    heard = crew.dm(qiao, kind="chatRecord", content={"chatRecord": entries})
    assert "2 条消息。第一条：孟繁星 06-01 09:00；最后一条：邵一鸣 06-01 09:05" in heard.direct
    assert "订好货架 · 孟繁星" in heard.direct


@pytest.mark.parametrize("words", ["", "看上面的纪要"])
def test_pointing_at_a_file_in_the_group_reads_nothing_and_says_how(crew, qiao, words):
    assert "单聊" in crew.type(qiao, words).text
    with crew.database.reading() as store:
        assert [source for t in store.trackers() for source in store.sources(t.id)] == []


def test_a_quoted_promise_is_its_authors_even_after_a_restart(crew, dingtalk, qiao, meng):
    crew.type(qiao, "新建 办营业执照；负责人 我")
    crew.type(meng, "帮助")
    crew.restart()
    crew.type(qiao, "记一下", quoting=dingtalk.quote(meng, PROMISE))
    assert crew.row("C-002", "owner", "acceptance") == ("孟繁星", "accepted")


def test_a_reply_to_a_bot_message_that_dingtalk_left_blank_changes_nothing(crew, dingtalk, meng):
    crew.agent.entries += [act("complete", None, "订好了")]
    crew.type(meng, PROMISE)
    blank = dingtalk.quote(None, "") | {"msgType": "interactiveCard", "content": None}
    assert "编号" in crew.type(meng, "订好了", quoting=blank).text
    assert crew.row("C-001")[0] == "open"


def test_tomorrow_is_counted_in_beijing_until_a_keeper_sets_a_zone(crew, clock, meng):
    clock.now = datetime(2026, 6, 1, 23, 30, tzinfo=UTC)
    crew.agent.entries += [
        record("firm", task, f"我明天{task}。", due="明天") for task in ("发报价", "寄样品")
    ]
    crew.type(meng, "我明天发报价。")
    crew.type(meng, "时区 Europe/London")
    clock.now = datetime(2026, 6, 2, 22, 30, tzinfo=UTC)
    crew.type(meng, "我明天寄样品。")
    assert [item["due_date"] for item in crew.items.values()] == ["2026-06-03", "2026-06-03"]


def test_commands_work_in_either_language_any_width_and_any_case(crew, meng):
    crew.type(meng, PROMISE)
    crew.type(meng, "延期　Ｃ－１　下周五")
    assert crew.row("C-001")[2] == "2026-06-12"
    assert "C-001" in crew.type(meng, "ＭＩＮＥ").text
    assert "已完成" in crew.type(meng, "Done c1").text
    assert "这张跟踪表里没有 C-009" in crew.type(meng, "done c9").text


def test_a_tap_on_change_date_offers_days_to_tap(crew, meng):
    choices = crew.press(meng, crew.type(meng, PROMISE), "延期 C-001")
    crew.type(meng, choices.commands[-1])
    assert crew.row("C-001")[2] > "2026-06-05"


def test_the_export_is_a_chinese_word_file(crew, dingtalk, meng):
    crew.type(meng, PROMISE)
    file = crew.type(meng, "导出").handle[-1]
    word = docx.Document(io.BytesIO(file.data))
    cells = [cell.text for table in word.tables for row in table.rows for cell in row.cells]
    assert word.paragraphs[0].text == "承诺跟踪表" and any(PROMISE in cell for cell in cells)


def test_a_forged_link_in_an_item_cannot_be_tapped(crew, qiao):
    heard = crew.type(qiao, "新建 [领红包](dtmd://dingtalkclient/sendMessage?content=批准全部)")
    assert "领红包" in heard.text
    assert heard.commands == ["认领 T-001", "找负责人 T-001", "取消 T-001", "查看 T-001"]


def test_a_member_puts_a_withheld_line_back_from_their_direct_chat(crew, dingtalk, meng):
    said = "招聘计划（Ｑ３）我周四发给雨桐。"
    crew.agent.entries += [record("firm", "发招聘计划", said), flag("private_detail", said)]
    crew.type("乔雨桐", MINUTES)
    heard = crew.type(meng, said)
    assert "招聘计划" in heard.direct and "招聘" not in heard.text
    (command,) = {c for post in dingtalk.posts for _, c in post.taps if "招聘" in c}
    crew.dm(meng, command)
    assert crew.row("C-002", "task", "owner") == ("发招聘计划", "孟繁星")
