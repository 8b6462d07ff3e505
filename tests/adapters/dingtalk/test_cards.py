import pytest

from lifecycle.messaging.platform import OutcomeUnknown
from lifecycle.messaging.reply import Button, Entry, Reply, Section
from tests.adapters.dingtalk.organisation import BOT
from tests.adapters.dingtalk.server import CARDS, MEMBERSHIP
from tests.adapters.dingtalk.web import refusal

NEW_CARD = "/createAndDeliver"


def item(ref, text):
    return Entry(text, ref, buttons=(Button("完成", f"完成 {ref}"), Button("改期", f"延期 {ref}")))


YES, NO = Button("是", "批准 P-1", is_primary=True), Button("不是", "驳回 P-1")
LIST = Reply.of(
    Section("进行中", [item("C-001", "订货架"), item("C-002", "验灯箱")]),
    Section(
        None, [Entry("做完了吗？", "P-1", buttons=(YES, NO))], buttons=(Button("提醒我", "订阅"),)
    ),
)
DONE = Reply.of(Section(None, [Entry("已完成", "C-001")], buttons=(Button("撤销", "撤销 C-001"),)))


@pytest.fixture
def mention(dingtalk, platform, qiao, group):
    dingtalk.permissions.add(CARDS)
    return platform.interpret(dingtalk.payload(qiao, "列表", group=group))


@pytest.fixture
def send(platform):
    return lambda address, reply, key="key": [
        platform.send(address, page, key) for page in platform.render(reply, "zh")
    ]


@pytest.fixture
def press(dingtalk, platform, desk, mention, send):
    send(mention.here, LIST)

    def press(member, button, **how):
        dingtalk.press(member, dingtalk.posts[0], button, **how)
        return platform.interpret([*desk.stored.values()][-1][1])

    return press


def lines(dingtalk):
    return dingtalk.posts[0].shown.split("\n\n")


@pytest.mark.parametrize("has_context", [True, False])
def test_a_press_is_its_command_from_that_person_in_that_group(press, meng, group, has_context):
    pressed = press(meng, "完成 C-002", has_context=has_context)
    assert (pressed.text, pressed.sender.name, pressed.place.id) == (
        "完成 C-002",
        "孟繁星",
        group.id,
    )


def test_a_press_knows_the_chat_that_a_todo_must_link_to(press, meng):
    assert press(meng, "完成 C-002").aside == {"user": meng.id, "bot": BOT}


def test_an_old_card_does_not_show_that_someone_who_left_is_there(dingtalk, press, meng, group):
    dingtalk.permissions.add(MEMBERSHIP)
    dingtalk.left.add((group.id, meng.id))
    assert not press(meng, "完成 C-002").is_posted


def test_an_outsiders_press_is_a_guests_and_changes_no_card(dingtalk, press):
    pressed = press(dingtalk.member("外部顾问", is_outsider=True), "完成 C-002")
    assert pressed.sender.is_guest and pressed.pressed is None


def test_a_press_replaces_its_own_entry_and_leaves_the_rest(dingtalk, press, send, meng):
    rest = ["C-002 验灯箱", "[完成] [改期]", "P-1 做完了吗？", "[是] [不是]", "[提醒我]"]
    address = press(meng, "完成 C-001").pressed
    for _ in range(2):
        send(address, DONE, "done")
    assert lines(dingtalk) == ["#### 进行中", "C-001 已完成", "[撤销]", *rest]
    send(press(meng, "撤销").pressed, Reply.of(Section(None, [item("C-001", "订货架")])), "undo")
    assert lines(dingtalk) == ["#### 进行中", "C-001 订货架", "[完成] [改期]", *rest]
    assert len(dingtalk.posts) == 1


def test_words_go_beneath_and_only_a_question_loses_its_buttons(dingtalk, press, send, meng):
    for button in ("延期 C-002", "不是", "提醒我"):
        send(press(meng, button).pressed, Reply.saying("好"), button)
    assert lines(dingtalk)[3:] == [
        "C-002 验灯箱",
        "[完成] [改期]",
        "好",
        "P-1 做完了吗？",
        "好",
        "[提醒我]",
        "好",
    ]


def test_only_buttons_make_a_card_and_only_the_question_has_a_primary(dingtalk, mention, send):
    send(mention.here, Reply.saying("你好"))
    send(mention.aside, LIST)
    assert [post.route for post in dingtalk.posts] == ["webhook", "card"]
    assert [node.get("variant") for node in dingtalk.posts[1].card.components.values()].count(
        "primary"
    ) == 1


def test_without_the_permission_markdown_goes_and_cards_are_tried_hourly(
    dingtalk, mention, send, clock
):
    dingtalk.permissions.remove(CARDS)
    send(mention.here, LIST)
    dingtalk.permissions.add(CARDS)
    send(mention.here, LIST)
    clock.wait(hours=1)
    send(mention.here, LIST)
    assert [post.route for post in dingtalk.posts] == ["webhook", "webhook", "card"]
    assert dingtalk.posts[0].taps == dingtalk.posts[2].taps


def test_a_refused_card_goes_as_markdown_and_one_that_may_have_arrived_does_not(
    dingtalk, mention, send
):
    dingtalk.fail_next(NEW_CARD, refusal(400, "param.invalid"))
    send(mention.here, LIST)
    dingtalk.lose_next_answer(NEW_CARD)
    with pytest.raises(OutcomeUnknown):
        send(mention.here, LIST)
    assert [post.route for post in dingtalk.posts] == ["webhook", "card"]


def test_marks_and_cards_stop_when_the_months_calls_run_low(
    dingtalk, platform, desk, mention, send
):
    platform.show_working(mention)
    platform.react(mention.here)
    desk.counts[next(name for name in desk.counts if name.endswith("calls"))] = 4000
    platform.show_working(mention)
    send(mention.here, LIST)
    assert dingtalk.marks == [(mention.id, "👀"), (mention.id, "👍")]
    assert dingtalk.posts[0].route == "webhook"


def test_someone_who_left_is_no_member_where_the_app_may_ask(
    dingtalk, platform, group, qiao, clock
):
    answers = [platform.is_member(group.id, qiao.id)]
    dingtalk.permissions.add(MEMBERSHIP)
    for _ in range(2):
        clock.wait(hours=1)
        answers.append(platform.is_member(group.id, qiao.id))
        dingtalk.left.add((group.id, qiao.id))
    assert answers == [None, True, False]


def test_a_link_button_leads_to_the_persons_card(dingtalk, platform, mention, send, qiao):
    chat = Button("找她", "", link=platform.chat_link(mention.sender))
    send(mention.here, Reply.saying("草稿", buttons=(chat,)))
    assert f"page/profile?corp_id=ding-corp&staff_id={qiao.id})" in dingtalk.posts[0].card.text()


def test_an_owner_who_never_wrote_finishes_an_item_with_one_press(dingtalk, crew, qiao, meng):
    dingtalk.permissions.add(CARDS)
    crew.type(qiao, "新建：订货架；负责人 @孟繁星")
    crew.press(meng, crew.type(qiao, "查看 C-1"), "完成 C-001")
    assert crew.row("C-001", "group") == ("done",)
