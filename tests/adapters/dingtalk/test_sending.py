import io
import zipfile

import docx
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from adapters.dingtalk.markup import TAP_TO_SEND, pages_of
from adapters.presenters.language import Language
from lifecycle.domain.refs import refs_in
from lifecycle.messaging.platform import OutcomeUnknown, PlatformUnavailable, Undeliverable
from lifecycle.messaging.reply import Button, Document, DraftText, Entry, Reply, Section
from tests.adapters.dingtalk.organisation import WEBHOOK
from tests.adapters.dingtalk.server import TO_GROUP, TO_PEOPLE, TOKEN, DingTalk
from tests.adapters.dingtalk.web import Refusal, older_refusal, refusal

HELLO = Reply.saying("你好")


@pytest.fixture
def mention(dingtalk, platform, qiao, group):
    return platform.interpret(dingtalk.payload(qiao, "列表", group=group))


def send(platform, address, reply=HELLO):
    return [platform.send(address, page, "key") for page in platform.render(reply, "zh")]


def routes(dingtalk):
    return [(post.to, post.route) for post in dingtalk.posts]


def test_the_group_is_answered_by_webhook_and_an_aside_goes_direct(
    dingtalk, platform, mention, qiao, group
):
    send(platform, mention.here)
    send(platform, mention.aside)
    assert routes(dingtalk) == [(group.id, "webhook"), (qiao.id, "api")]


def test_a_webhook_past_its_time_is_not_tried(dingtalk, platform, mention, group, clock):
    clock.wait(hours=2)
    send(platform, mention.here)
    assert routes(dingtalk) == [(group.id, "api")]
    assert ("POST", WEBHOOK) not in dingtalk.calls


def test_a_webhook_that_expired_early_falls_back_once(dingtalk, platform, mention, group):
    dingtalk.webhooks.clear()
    send(platform, mention.here)
    assert routes(dingtalk) == [(group.id, "api")]


def test_a_webhook_on_another_host_is_not_used(dingtalk, platform, mention, group):
    other = DingTalk()
    send(platform, mention.here | {"webhook": other.url + WEBHOOK})
    other.close()
    assert (other.calls, routes(dingtalk)) == ([], [(group.id, "api")])


def test_a_lost_answer_is_unknown_and_no_second_route_is_tried(dingtalk, platform, mention, group):
    dingtalk.lose_next_answer(WEBHOOK)
    with pytest.raises(OutcomeUnknown):
        send(platform, mention.here)
    assert routes(dingtalk) == [(group.id, "webhook")]


def test_the_token_is_kept_until_it_expires_or_is_refused(dingtalk, platform, mention, clock):
    def tokens_after_sending():
        send(platform, mention.aside)
        return dingtalk.calls.count(("POST", TOKEN))

    assert [tokens_after_sending(), tokens_after_sending()] == [1, 1]
    clock.wait(hours=2)
    assert tokens_after_sending() == 2
    dingtalk.tokens.clear()
    assert tokens_after_sending() == 3
    assert len(dingtalk.posts) == 4


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [
        (refusal(403, "Forbidden.AccessDenied.QpsLimitForAppkeyAndApi"), PlatformUnavailable),
        (refusal(400, "send.too.fast"), PlatformUnavailable),
        (refusal(429, "Throttling"), PlatformUnavailable),
        (refusal(400, "too.many.group"), PlatformUnavailable),
        (refusal(400, "too.many.people"), PlatformUnavailable),
        (older_refusal(-1), PlatformUnavailable),
        (older_refusal(15), PlatformUnavailable),
        (older_refusal(88), PlatformUnavailable),
        (older_refusal(88, sub_code="60011"), Undeliverable),
        (Refusal(200, {"status": 1111, "wait": 5, "punish": "deny"}), PlatformUnavailable),
        (older_refusal(90020), PlatformUnavailable),
        (Refusal(403, b"<html>blocked</html>"), PlatformUnavailable),
        (refusal(403, "Forbidden.AccessDenied.AccessTokenPermissionDenied"), Undeliverable),
        (refusal(400, "resource.not.found", "你好"), Undeliverable),
        (refusal(500, "unknown.error"), OutcomeUnknown),
        (Refusal(200, b"<html>sign in</html>"), OutcomeUnknown),
    ],
)
def test_each_refusal_says_whether_to_try_again(dingtalk, platform, group, answer, outcome):
    dingtalk.fail_next(TO_GROUP, answer)
    with pytest.raises(outcome) as raised:
        send(platform, {"group": group.id})
    assert "你好" not in str(raised.value)


def test_a_refused_recipient_is_not_a_delivery(dingtalk, platform, qiao):
    with pytest.raises(Undeliverable):
        send(platform, platform.direct("someone-who-left"))
    dingtalk.throttled.add(qiao.id)
    with pytest.raises(PlatformUnavailable):
        send(platform, platform.direct(qiao.id))
    assert dingtalk.posts == []


def test_a_guests_aside_is_withheld_with_one_fixed_notice(dingtalk, platform, group):
    guest = dingtalk.member("供应商老韩", is_outsider=True)
    message = platform.interpret(dingtalk.payload(guest, "我的", group=group))
    for address in (message.aside, message.aside, platform.direct(message.sender.id)):
        with pytest.raises(Undeliverable):
            send(platform, address, Reply.saying("底价"))
    (notice,) = dingtalk.posts
    assert notice.to == group.id and "不允许我私聊" in notice.text and "底价" not in notice.text
    assert ("POST", TO_PEOPLE) not in dingtalk.calls


def test_keepers_are_warned_as_each_months_quota_runs_out(
    dingtalk, new_platform, desk, qiao, clock
):
    platform = new_platform(calls=10)
    platform.connect(desk)

    def warnings_after(sends):
        for _ in range(sends):
            send(platform, platform.direct(qiao.id))
        return {key: str(warning) for key, warning in platform.warnings().items()}

    assert warnings_after(7) == {}
    ((first_key, warning),) = warnings_after(1).items()
    assert "8 of this month's 10" in warning
    assert list(warnings_after(1)) == [first_key]
    assert list(warnings_after(1)) != [first_key]
    dingtalk.is_over_quota = True
    with pytest.raises(PlatformUnavailable) as raised:
        send(platform, platform.direct(qiao.id))
    assert raised.value.retry_after
    assert ["used up" in warning for warning in warnings_after(0).values()] == [True]
    clock.wait(days=31)
    assert warnings_after(0) == {}


def test_messages_in_and_webhook_replies_share_the_other_quota(dingtalk, new_platform, desk, qiao):
    platform = new_platform(messages=2)
    platform.connect(desk)
    send(platform, platform.interpret(dingtalk.say(qiao, "我的")).here)
    assert [
        "2 of this month's 2 DingTalk robot" in str(w) for w in platform.warnings().values()
    ] == [True]


def test_an_entry_shows_its_id_and_its_buttons_send_commands(dingtalk, platform, mention):
    entry = Entry(
        "孟繁星：订货架",
        "C-003",
        ("“货架我来订。”",),
        buttons=(Button("完成", "完成 C-003"), Button("改期", "延期 C-003 (周五)&", True)),
    )
    send(platform, mention.here, Reply.of(Section("新增", [entry])))
    (post,) = dingtalk.posts
    assert "C-003 孟繁星：订货架\n\n> “货架我来订。”" in post.shown
    assert post.taps == [("完成", "完成 C-003"), ("改期", "延期 C-003 (周五)&")]
    assert post.title == "C-003 新增"


MARKUP = st.lists(
    st.sampled_from(
        [
            *"[]()<>!*_`\\\n\r #-=&:/|~1.字",
            "  ",
            "&#91;",
            "[点我](",
            TAP_TO_SEND,
            "https://a.example",
            "<a href=x>",
            "\u2028",
            "[C-001]: ",
        ]
    ),
    max_size=14,
).map("".join)


@settings(max_examples=150)
@given(MARKUP, MARKUP)
def test_peoples_text_is_only_text(one, other):
    parts = [one, Entry(one, "C-001", (other,)), DraftText(other, (one,))]
    (page,) = pages_of(
        Reply.of(Section(other, parts, buttons=(Button(f"做{one}", "完成 C-001"),))), Language("zh")
    )
    blocks = MarkdownIt().parse(page["text"])
    kinds = [
        token.type for block in blocks for token in block.children or () if token.type != "text"
    ]
    assert kinds == ["strong_open", "strong_close", "link_open", "link_close"]
    assert {block.type.split("_")[0] for block in blocks} <= {
        "paragraph",
        "inline",
        "heading",
        "blockquote",
    }
    assert (page["text"] + page["title"]).count("://") == 1


@pytest.mark.parametrize("expired", [False, True])
def test_a_long_reply_is_split_between_entries_and_nothing_is_lost(
    dingtalk, platform, mention, expired
):
    if expired:
        dingtalk.webhooks.clear()
    entries = [
        Entry('盘点"仓库"' * 20, f"C-{n:03}", buttons=(Button("完成", f"完成 C-{n:03}"),))
        for n in range(120)
    ]
    send(platform, mention.here, Reply.of(Section("进行中", [*entries, "𠮷" * 9000])))
    assert len(dingtalk.posts) > 4
    assert [command for post in dingtalk.posts for _, command in post.taps] == [
        f"完成 C-{n:03}" for n in range(120)
    ]
    assert all(
        f"**{command[3:]}**" in post.text for post in dingtalk.posts for _, command in post.taps
    )
    assert sum(post.text.count("𠮷") for post in dingtalk.posts) == 9000


def test_every_page_and_title_names_its_tracker_and_no_title_cuts_an_id():
    entries = [Entry("盘" * 3000, ref) for ref in ("C-012", "C-013")]
    reply = Reply.of(Section(None, ["跟踪表：" + "长" * 22 + "C-012（#7）", *entries]))
    pages = pages_of(reply, Language("zh"))
    assert [refs_in(page["title"]) for page in pages] == [["C-012"], ["C-013"]]
    assert all(page[part].endswith("（#7）") for page in pages for part in ("title", "text"))


def test_no_page_of_a_reply_about_two_trackers_claims_only_one():
    entries = [Entry("盘" * 3000, ref) for ref in ("C-001", "C-002")]
    reply = Reply.of(Section("甲（#1）", ["无"]), Section("乙（#2）", entries))
    assert pages_of(reply, Language("zh"))[-1]["text"].endswith("2/2 （#1）（#2）")


def sent_file(dingtalk, platform, mention, name, text):
    send(platform, mention.here, Reply([], Document(name, text)))
    (post,) = dingtalk.posts
    return post.file_name, io.BytesIO(post.data)


def test_markdown_arrives_as_word(dingtalk, platform, mention):
    text = "# 承诺跟踪表\n\n- **共** 1 项\n\n| ID | 事项 |\n|---|---|\n| C-001 | 甲 \\| 乙 \\[丙\\] &lt;丁> |\n"
    name, file = sent_file(dingtalk, platform, mention, "跟踪表.md", text)
    word = docx.Document(file)
    assert (name, [paragraph.text for paragraph in word.paragraphs]) == (
        "跟踪表.docx",
        ["承诺跟踪表", "共 1 项"],
    )
    assert [cell.text for cell in word.tables[0].rows[1].cells] == ["C-001", "甲 | 乙 [丙] <丁>"]


def test_csv_arrives_as_excel_with_no_formula(dingtalk, platform, mention):
    name, file = sent_file(
        dingtalk, platform, mention, "跟踪表.csv", '\ufeffid,task\nC-001,"=1+1, 订货架"\n'
    )
    sheet = openpyxl.load_workbook(file).active
    assert (name, sheet["A1"].value, sheet["B2"].value, sheet["B2"].data_type) == (
        "跟踪表.xlsx",
        "id",
        "=1+1, 订货架",
        "s",
    )


def test_json_arrives_unchanged_in_a_zip(dingtalk, platform, mention):
    name, file = sent_file(dingtalk, platform, mention, "跟踪表.json", '{"items": []}')
    assert (name, zipfile.ZipFile(file).read("跟踪表.json")) == ("跟踪表.zip", b'{"items": []}')
