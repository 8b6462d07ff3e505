import json

import pytest

from adapters.presenters.language import Language
from lifecycle.messaging.platform import PlatformUnavailable
from tests.adapters.dingtalk.organisation import BOT, Post
from tests.adapters.dingtalk.web import Refusal, refusal
from tests.script import record


@pytest.fixture
def read(dingtalk, new_platform):
    platform = new_platform()
    return lambda *words, **details: platform.interpret(dingtalk.payload(*words, **details))


def told(errors):
    return "".join(map(Language("zh").error, errors))


def test_a_group_mention(read, qiao, group, clock):
    message = read(qiao, "完成 C-3", group=group)
    assert (message.text, message.at, message.thread) == ("完成 C-3", clock(), message.id)
    assert (message.place.id, message.place.title, message.place.is_direct) == (
        group.id,
        "门店筹备群",
        False,
    )
    assert (message.sender.id, message.sender.name, message.sender.is_guest) == (
        qiao.id,
        "乔雨桐",
        False,
    )
    assert message.sender.other_ids["unionId"] == qiao.union_id
    assert message.mentions == message.remarks == message.unreadable == ()


def test_a_direct_chat_is_the_persons_own_place(read, qiao):
    message = read(qiao, "我的")
    assert (message.place.id, message.place.is_direct, message.asks_where) == (qiao.id, True, False)
    assert message.here["user"] == message.aside["user"] == qiao.id


@pytest.mark.parametrize("arrives", ["改派 C-3 @孟繁星", "改派 C-3"])
def test_a_mention_is_named_whether_or_not_dingtalk_cut_it_out(read, qiao, meng, group, arrives):
    message = read(qiao, arrives, group=group, at=[meng])
    assert message.text == "改派 C-3 @孟繁星"
    assert [(user.id, user.other_ids["unionId"]) for user in message.mentions] == [
        (meng.id, meng.union_id)
    ]


def test_a_mention_that_cannot_be_looked_up_is_said_so(dingtalk, read, qiao, meng, group):
    dingtalk.permissions.remove("qyapi_get_member")
    message = read(qiao, "改派 C-3", group=group, at=[meng])
    assert message.mentions == ()
    assert "通讯录" in told(message.remarks)


def test_rich_text_keeps_its_words_and_reports_its_picture(read, qiao, meng, group):
    segments = [
        {"text": "@承诺助手"},
        {"text": "\n"},
        {"text": "@孟繁星"},
        {"text": " 周五前订好货架。"},
        {"type": "picture", "downloadCode": "x"},
    ]
    message = read(qiao, group=group, at=[meng], kind="richText", content={"richText": segments})
    assert message.text == "@孟繁星 周五前订好货架。"
    assert "读不了图片" in told(message.remarks)


def test_recognised_voice_is_text(read, qiao):
    message = read(
        qiao, kind="audio", content={"recognition": "我明天去验收灯箱", "duration": 3000}
    )
    assert (message.text, message.unreadable) == ("我明天去验收灯箱", ())


@pytest.mark.parametrize(
    ("kind", "content", "advice"),
    [
        ("audio", {"downloadCode": "x"}, "请打字"),
        ("picture", {"downloadCode": "x"}, "读不了图片"),
        (
            "interactiveCard",
            {"biz_custom_action_url": "dingtalk://dingtalkclient/page/yunpan"},
            "这类消息",
        ),
        ("video", {"downloadCode": "x"}, "这类消息"),
        ("unknownMsgType", None, "这类消息"),
        ("chatRecord", {"summary": "[]", "chatRecord": "[]"}, "没有把里面的消息转给我"),
        ("chatRecord", {"summary": "孟繁星:货架我周五..."}, "没有把里面的消息转给我"),
        ("file", {"fileName": "周会.md", "downloadCode": "expired"}, "没能从钉钉下载“周会.md”"),
    ],
)
def test_what_cannot_be_read_says_what_to_do_instead(read, qiao, kind, content, advice):
    message = read(qiao, kind=kind, content=content)
    assert (message.text, message.forwarded, message.files) == ("", (), ())
    assert advice in told(message.unreadable)


def test_a_file_in_a_direct_chat_is_fetched_and_asks_where(dingtalk, read, qiao):
    message = read(qiao, kind="file", content=dingtalk.file("周会.md", "纪要".encode("gb18030")))
    assert [(file.name, file.data) for file in message.files] == [
        ("周会.md", "纪要".encode("gb18030"))
    ]
    assert message.asks_where


def test_a_download_waits_out_an_outage_but_not_the_month(dingtalk, read, qiao):
    content = dingtalk.file("周会.md", b"x")
    dingtalk.fail_next("/download", refusal(500, "systemError"))
    with pytest.raises(PlatformUnavailable):
        read(qiao, kind="file", content=content)
    dingtalk.is_over_quota = True
    assert "调用量已用完" in told(read(qiao, kind="file", content=content).unreadable)


def test_an_oversized_file_is_refused(dingtalk, read, qiao):
    message = read(qiao, kind="file", content=dingtalk.file("录音.txt", bytes(21_000_000)))
    assert message.files == () and "20 MB" in told(message.unreadable)


@pytest.mark.parametrize(
    "content",
    [
        {"text": "货架我来订"},
        {"content": "货架我来订"},
        '{"text": "货架我来订"}',
        "货架我来订",
        {"richText": [{"msgType": "text", "content": "货架我来订"}]},
    ],
)
def test_a_quoted_person_is_the_author_of_their_words(dingtalk, read, qiao, meng, group, content):
    quote = dingtalk.quote(meng, "", "msg-1") | {"content": content}
    message = read(qiao, "记一下", group=group, at=[meng], quoting=quote)
    (said,) = message.forwarded
    assert (said.text, said.author.id, said.id) == ("货架我来订", meng.id, "msg-1")
    assert (message.text, message.thread, message.answers_bot) == ("记一下", "msg-1", None)


def test_a_quoted_stranger_is_never_taken_for_the_sender(dingtalk, read, qiao, meng, group):
    message = read(qiao, group=group, quoting=dingtalk.quote(meng, "货架我来订"))
    assert message.forwarded[0].author is None


def test_a_quote_of_the_bot_is_not_a_source(dingtalk, read, qiao, group):
    quote = dingtalk.quote_of_bot(Post(group.id, "webhook", "**[C-003]** 孟繁星：订货架"))
    message = read(qiao, "做完了", group=group, quoting=quote)
    assert (message.answers_bot, message.forwarded) == ("[C-003] 孟繁星：订货架", ())


def test_a_quote_without_its_content_is_said_so(dingtalk, read, qiao, meng, group):
    message = read(qiao, group=group, quoting=dingtalk.quote(meng, "") | {"content": None})
    assert "没有把你引用的那条消息转给我" in told(message.unreadable)


def test_a_quoted_file_is_fetched_in_a_group(dingtalk, read, qiao, group):
    quote = dingtalk.quote(qiao, "") | {
        "msgType": "file",
        "content": dingtalk.file("周会.md", b"x"),
    }
    message = read(qiao, group=group, quoting=quote)
    assert ([file.name for file in message.files], message.asks_where) == (["周会.md"], False)


@pytest.mark.parametrize("packed", [list, json.dumps])
def test_a_merged_forward_says_how_much_arrived_without_quoting_it(read, qiao, packed):
    entries = [
        {"senderName": "孟繁星", "content": "我下周请病假", "createAt": 1772499600000},
        {"senderName": "承诺助手", "senderId": BOT, "content": "[C-001] 订货架"},
        {"senderName": "邵一鸣", "msgType": "picture", "content": {"downloadCode": "x"}},
        {
            "senderNick": "邵一鸣",
            "msgType": "text",
            "content": {"text": "货架我来订"},
            "createAt": 1772499900000,
        },
    ]
    message = read(qiao, kind="chatRecord", content={"chatRecord": packed(entries)})
    assert [(said.author, said.text) for said in message.forwarded] == [
        ("孟繁星", "我下周请病假"),
        ("邵一鸣", "货架我来订"),
    ]
    assert "2 条消息。第一条：孟繁星 03-03 09:00；最后一条：邵一鸣 03-03 09:05。" in told(
        message.remarks
    )
    assert "病假" not in told(message.remarks)
    assert "1 条图片、文件或卡片" in told(message.unreadable)


def test_names_come_from_the_summary_only_where_the_words_fit(read, qiao):
    entries = [
        {"senderId": "b", "content": "好"},
        {"senderId": "a", "content": "货架我来订，周五到"},
        {"senderId": "a", "content": "好"},
    ]
    summary = json.dumps(["邵一鸣:这条没有转过来", "邵一鸣:好", "孟繁星:货架我来订..."])
    message = read(qiao, kind="chatRecord", content={"summary": summary, "chatRecord": entries})
    assert [said.author for said in message.forwarded] == [None, "孟繁星", "孟繁星"]


def test_someone_from_another_organisation_is_a_guest_whatever_their_staff_id(
    dingtalk, new_platform, qiao, group
):
    payload = dingtalk.payload(qiao, "列表", group=group) | {"senderCorpId": "another"}
    message = new_platform().interpret(payload)
    assert message.sender.is_guest and message.sender.id != qiao.id and message.place.has_guests


def without(payload, *names):
    return {name: value for name, value in payload.items() if name not in names}


def test_a_message_without_opaque_ids_is_not_the_bots(dingtalk, new_platform, qiao, meng, group):
    payload = dingtalk.payload(qiao, "改派 C-3", group=group, at=[meng])
    message = new_platform().interpret(without(payload, "senderId", "chatbotUserId"))
    assert (message.sender.id, message.text, message.remarks) == (qiao.id, "改派 C-3 @孟繁星", ())


def test_a_sender_with_no_id_is_a_guest(dingtalk, new_platform, qiao):
    payload = without(dingtalk.payload(qiao, "我的"), "senderId", "senderStaffId", "senderUnionId")
    assert new_platform().interpret(payload).sender.is_guest


def test_a_webhook_with_no_expiry_is_used(dingtalk, new_platform, qiao, group):
    platform, payload = new_platform(), dingtalk.payload(qiao, "列表", group=group)
    message = platform.interpret(without(payload, "sessionWebhookExpiredTime"))
    platform.send(message.here, {"title": "好", "text": "好"}, "key")
    assert [post.route for post in dingtalk.posts_to(group)] == ["webhook"]


@pytest.mark.parametrize("broken", [Refusal(404, b"Not found"), refusal(500, "systemError")])
def test_a_look_up_that_stays_broken_holds_no_message(dingtalk, read, qiao, meng, group, broken):
    for _ in range(3):
        dingtalk.fail_next("/user/get", broken)
    for _ in range(2):
        with pytest.raises(PlatformUnavailable):
            read(qiao, "货架周五到", group=group, at=[meng])
    message = read(qiao, "货架周五到", group=group, at=[meng])
    assert message.text == "货架周五到" and "通讯录" in told(message.remarks)


def test_a_download_that_stays_broken_is_explained(dingtalk, read, qiao):
    content = dingtalk.file("周会.md", b"x")
    for _ in range(8):
        dingtalk.fail_next("/download", Refusal(404, b"Not found"))
    for _ in range(7):
        with pytest.raises(PlatformUnavailable):
            read(qiao, kind="file", content=content)
    assert "没能从钉钉下载" in told(read(qiao, kind="file", content=content).unreadable)


def test_a_reply_and_the_older_rich_text_are_read(dingtalk, new_platform, qiao, meng):
    platform = new_platform()
    reply = dingtalk.payload(qiao, "好的", quoting=dingtalk.quote(meng, "周五前订货架"))
    message = platform.interpret(reply | {"msgtype": "reply"})
    assert (message.text, message.forwarded[0].text, message.unreadable) == (
        "好的",
        "周五前订货架",
        (),
    )
    older = {"richText": {"richTextList": [{"text": "我周五"}, {"text": "交预算"}]}}
    assert (
        platform.interpret(dingtalk.payload(qiao, kind="richText") | older).text == "我周五交预算"
    )


def test_an_action_cards_text_is_passed_on_and_is_not_the_senders_own(read, qiao):
    card = {
        "title": "周会",
        "text": "孟繁星周五订货架",
        "actionUrlItemList": [{"actionUrl": "https://a.invalid/1"}],
    }
    message = read(qiao, kind="actionCard", content=card)
    assert (message.text, [said.text for said in message.forwarded]) == (
        "",
        ["周会\n孟繁星周五订货架"],
    )


@pytest.mark.parametrize("emoji", ['"[赞]"', '"👍"', '"\\ud83d"'])
def test_a_message_of_emoji_alone_costs_a_forward_nothing(crew, qiao, emoji):
    crew.agent.entries.append(record("firm", "订货架", "货架我来订"))
    entries = f'[{{"senderName":"邵一鸣","content":{emoji}}},{{"senderName":"孟繁星","content":"货架我来订"}}]'
    assert "订货架" in crew.dm(qiao, kind="chatRecord", content={"chatRecord": entries}).direct


def test_a_message_withheld_for_quota_says_so_and_keepers_are_warned(dingtalk, platform, qiao):
    withheld = without(dingtalk.payload(qiao), "text") | {"errorCode": 20001}
    assert "消息量用完了" in told(platform.interpret(dingtalk.deliver(withheld)).unreadable)
    assert "robot messages are used up" in str(*platform.warnings().values())
