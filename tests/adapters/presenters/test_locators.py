import pytest

from adapters.presenters.language import Language
from adapters.presenters.locators import place_of_proof


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("a reply at 2026-06-02 09:30 UTC", "话题回复"),
        ("mail from pia@example.com, 2026-06-02 09:30 UTC", "来自 pia@example.com 的邮件"),
        (
            "unverified mail from p@example.com, 2026-06-02 09:30 UTC",
            "来自 p@example.com 的未验证邮件",
        ),
        ("finished Lark task d300a75f", "已完成的飞书任务"),
        ("Lark chat oc_5ad1", "飞书群聊"),
        ("message, 2026-06-02", "聊天消息，2026-06-02"),
        ("周会, 2026-06-02", "周会, 2026-06-02"),
        ("notes.md:12", "notes.md:12"),
    ],
)
def test_a_stored_locator_is_shown_in_the_readers_language(stored, shown):
    assert place_of_proof(Language("zh"), stored) == shown
