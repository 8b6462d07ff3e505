import json
from datetime import date

import pytest

from adapters.readers import read_file, read_minutes
from lifecycle.domain.names import is_unnamed
from tests.adapters.readers.exports import ENGLISH, EXPORTS, OSK, PIA, each, spoken

JUNE_1 = date(2026, 6, 1)


def said(text):
    """Nobody, for speech whose label is no name."""
    return [(None if is_unnamed(who) else who, words) for who, words in spoken(read_minutes(text))]


def cues(*texts, above="WEBVTT\n\n", mark="."):
    timed = (
        f"{n}\n00:00:0{n}{mark}000 --> 00:00:0{n}{mark}900\n{text}\n\n"
        for n, text in enumerate(texts, 1)
    )
    return above + "".join(timed)


@pytest.mark.parametrize("tool", EXPORTS)
def test_each_tools_export_gives_the_same_turns_however_it_was_saved(tool):
    text, turns = EXPORTS[tool]
    legacy = "cp1252" if turns is ENGLISH else "gb18030"
    for encoding in ("utf-8", "utf-8-sig", "utf-16", legacy):
        for line_end in ("\n", "\r\n", "\r"):
            assert spoken(read_file(text.replace("\n", line_end).encode(encoding))) == turns


@pytest.mark.parametrize("tool", EXPORTS)
def test_blank_lines_trailing_spaces_and_a_code_fence_change_nothing(tool):
    text, turns = EXPORTS[tool]
    for changed in (
        text.replace("\n", "\n\n"),
        text.replace("\n", "  \n"),
        f"\n\n{text.strip()}",
        f"```text\n{text}\n```",
    ):
        assert spoken(read_minutes(changed)) == turns


@pytest.mark.parametrize(
    ("tool", "file", "title", "day"),
    [
        ("Teams", None, "Ops", JUNE_1),
        ("Meet", None, "Ops", JUNE_1),
        ("Meet as Markdown", None, "Ops", JUNE_1),
        ("Otter", "x_otter_ai.txt", "Ops", JUNE_1),
        ("通义听悟", None, "周会", JUNE_1),
        ("飞书妙记", "周会.txt", "周会", JUNE_1),
        ("Zoom VTT", "GMT20260601-100000_Recording.transcript.vtt", None, JUNE_1),
        ("Zoom saved chat", r"Zoom\2026-06-01 10.00.00 Ops\meeting_saved_chat.txt", "Ops", JUNE_1),
        ("Zoom saved chat, dated", None, None, JUNE_1),
        ("plain", "Ops - 2026_06_01 10_00 CEST - Notes by Gemini.md", "Ops", JUNE_1),
        ("Slack export", "ops/2026-06-01.json", None, JUNE_1),
        ("Fathom", None, "Ops - June 01", None),
    ],
)
def test_the_title_and_date_lose_what_the_tool_added(tool, file, title, day):
    minutes = read_minutes(EXPORTS[tool][0], file)
    assert (minutes.title, minutes.held_on) == (title, day)


def test_cues_are_joined_into_a_turn_across_an_interjection():
    text = cues(
        f"<v {OSK}>I'll circulate\nthe</v>",
        f"<v {PIA}>Okay.</v>",
        f"<v {OSK}>new Q&amp;A list.</v>",
    )
    assert said(text) == [(OSK, "I'll circulate the new Q&A list."), (PIA, "Okay.")]


def test_meet_joins_a_sentence_that_overlapping_speech_cut():
    text = f"00:01:04\n{OSK}: I'll send the\n{PIA}: Okay.\n00:02:00\n{OSK}: map on Friday."
    assert said(text) == [(OSK, "I'll send the map on Friday."), (PIA, "Okay.")]


def test_cues_are_put_in_the_order_in_which_they_were_said():
    text = f"WEBVTT\n\n00:05.000 --> 00:06.000\n<v {PIA}>Yes.\n\n00:02.000 --> 00:04.000\n<v {OSK}>Can you?"
    assert said(text) == [(OSK, "Can you?"), (PIA, "Yes.")]


@pytest.mark.parametrize("name", ["Pia do Vale", "Pia (pronouns: she)"])
@pytest.mark.parametrize(
    "pattern",
    [
        "09:01:0{n}\t From {name} : {words}\n",
        "09:01:0{n} From {name} to Everyone:\n\t{words}\n",
        "00:00:0{n}.000 --> 00:00:0{n}.900\n{name}: {words}\n\n",
    ],
)
def test_a_zoom_name_is_not_cut_at_a_word_or_colon_inside_it(name, pattern):
    turns = [ENGLISH[0], (name, "I'll go."), ENGLISH[2]]
    assert said(each(pattern, turns)) == turns


def test_an_odd_name_that_speaks_once_is_believed_among_regular_turns():
    turns = [*ENGLISH, ENGLISH[1], ("third floor meeting room", "I'll go.")]
    assert spoken(read_minutes(each("01:1{n}\n{name}\n{words}\n\n", turns))) == turns


def test_a_chat_of_several_days_dates_each_message():
    text = f"{OSK} 2026-06-01 10:00\nI'll go tomorrow.\n{PIA} 2026-06-03 09:00\nSo will I."
    assert [line.said_on for line in read_minutes(text).lines] == [JUNE_1, date(2026, 6, 3)]


def test_accents_stored_apart_and_a_stray_zero_byte_lose_no_speaker():
    data = "Zoe\u0308 Le\u0301vy: I'll send the map of the depots on Friday.\0\n".encode()
    assert read_file(data).speakers == ["Zo\xeb L\xe9vy"]


def test_chinese_cues_are_joined_without_a_space():
    assert said(cues("顾南星：预算我周五", "顾南星：发给你。")) == [
        ("顾南星", "预算我周五发给你。")
    ]


@pytest.mark.parametrize("named", ["<v {}>{}</v>", "{}: {}"])
def test_a_cue_that_the_tool_could_not_name_is_not_the_last_speakers(named):
    text = cues(named.format(OSK, "Hello."), "I'll pay for it.", named.format(PIA, "Thanks."))
    assert said(text) == [(OSK, "Hello."), (None, "I'll pay for it."), (PIA, "Thanks.")]


def test_srt_cues_keep_their_speaker_until_another_is_named():
    text = cues(
        "Osk: Hello.", "My plan: go.", "2026", "Pia: <i>Yes.</i>", "Go.", above="", mark=","
    )
    assert said(text) == [("Osk", "Hello. My plan: go. 2026"), ("Pia", "Yes. Go.")]


def test_speech_with_no_labels_is_not_taken_for_minutes():
    text = json.dumps({"text": "x", "segments": [{"text": " I'll send"}, {"text": " the map."}]})
    assert said(text) == [(None, "I'll send the map.")]


def test_a_long_turn_is_broken_only_between_sentences():
    lines = read_minutes(json.dumps([{"text": "We walk"}, {"text": "far."}] * 400)).lines
    assert len(lines) > 1
    assert all(line.text.endswith("far.") for line in lines)
    assert " ".join(line.text for line in lines) == " ".join(["We walk far."] * 400)


@pytest.mark.parametrize(
    "name",
    [
        "pia's iPad (2)",
        "Pia Varga (she/her) Maps / example.org",
        "Varga, Pia [FIN]",
        "+44 20 7946 0000",
        "pia@example.org",
        "Pia do Vale",
    ],
)
@pytest.mark.parametrize(
    "pattern",
    [
        "[{name}] 10:02:0{n}\n{words}\n",
        "00:21:0{n}\t{name}:\t{words}\n",
        "{name}   0:0{n}\n{words}\n",
        "00:00:0{n}.000 --> 00:00:0{n}.900\n{name}: {words}\n\n",
    ],
)
def test_a_display_name_may_hold_anything(name, pattern):
    turns = [ENGLISH[0], (name, "I'll go."), ENGLISH[2]]
    assert spoken(read_minutes(each(pattern, turns))) == turns


@pytest.mark.parametrize(
    "line", ["shall we meet at 10:30", "Friday 10:30", "Room Four 10:30", "Budget: it is fine"]
)
def test_a_wrapped_line_that_looks_like_a_header_stays_in_its_turn(line):
    text = f"{OSK} 0:01\nI wonder\n{line}\nthen.\n\n{PIA} 0:09\nYes.\n\n{OSK} 0:12\nGood."
    assert said(text)[0] == (OSK, f"I wonder {line} then.")


def test_otters_paragraphs_carry_on_but_a_bare_time_is_an_unknown_voice():
    text = f"{OSK}  0:01\nOne.\n\nTwo.\n\n0:05  \nI'll pay.\n\n{PIA}  0:09\nThree."
    assert said(text) == [(OSK, "One. Two."), (None, "I'll pay."), (PIA, "Three.")]


@pytest.mark.parametrize(
    "text",
    [
        "# Ops\n10:00 - Welcome\nOsk opened.\n10:15 - Budget Review\nPia will send it.",
        "Welcome 10:00\n- Osk opened.\nBudget 10:15\n- Pia will send it.",
        "10:00\nWelcome\nOsk opened.\n\n10:15\nBudget\nPia will send it.",
        "# Ops\nStart 10:00\nOsk will fix the gate.\nPia will help.\nEnd 11:00",
        "# 周会\n开始时间 10:00\n邵一鸣周五前提交预算。\n结束时间 11:00",
        "周会\n录制用时 1:08:22\n\n概要\n讨论了预算。\n\n待办\n- 请你周五前提交预算。",
        "# Ops\n10:00 -> 10:15\nWelcome\nOsk opened.",
    ],
)
def test_an_agendas_times_and_topics_are_not_speakers(text):
    assert read_minutes(text).speakers == []


def test_a_title_with_a_time_does_not_swallow_the_transcript():
    assert said("Team Sync 10:00\n" + each("{name}: {words}\n")) == ENGLISH


@pytest.mark.parametrize(
    "notes",
    ["## Actions\n- Fix the gate.", "Action items:\n- Fix the gate.", "Action: Fix the gate."],
)
def test_notes_under_a_transcript_are_not_the_last_speakers(notes):
    minutes = read_minutes(each("{name}  0:0{n}\n{words}\n\n", below=notes))
    assert spoken(minutes) == ENGLISH
    assert minutes.lines[-1].text.endswith("Fix the gate.")


def test_fathoms_own_action_item_is_nobodys_words():
    text = f"0:00 - {OSK} (Maps)\n  I'll draw\n  ACTION ITEM: Draw map - WATCH: https://example.org/a  the map.\n\n0:09 - {PIA}\n  Thanks."
    assert [(line.speaker, line.text) for line in read_minutes(text).lines] == [
        (f"{OSK} (Maps)", "I'll draw the map."),
        (None, "ACTION ITEM: Draw map"),
        (PIA, "Thanks."),
    ]


def test_words_quoted_in_a_zoom_reply_or_reaction_are_not_the_senders():
    text = (
        f"00:00:01\t{OSK}:\tI'll send the map on Friday.\n"
        f'00:00:02\t{PIA}:\tReacted to "I\'ll send the map on..." with 👍\n'
        f'00:00:03\t{PIA}:\tReplying to "I\'ll send the map on..."\n\nThanks.\n'
        f'00:00:04\t{PIA}:\tAntwort auf "I\'ll send the map on..."\n\nDanke.\n'
    )
    hers = [words for who, words in said(text) if who == PIA]
    assert {"Thanks.", "Danke."} <= set(hers)
    assert "map" not in " ".join(hers)


def test_slacks_follow_ups_and_mentions_stay_with_their_writer():
    text = f"{OSK}\n  9:01 AM\nI'll send it to \n@{PIA}\n on Friday.\n9:04\nAnd the key.\n\n{PIA}\n  9:05 AM\nThanks."
    assert said(text) == [
        (OSK, f"I'll send it to @{PIA} on Friday."),
        (OSK, "And the key."),
        (PIA, "Thanks."),
    ]


def test_a_slack_export_names_its_mentions_and_skips_joins():
    messages = [
        {"ts": "3.0", "user": "U2", "text": "Yes.", "user_profile": {"real_name": PIA}},
        {"ts": "1.0", "user": "U2", "subtype": "channel_join", "text": "<@U2> has joined"},
        {
            "ts": "2.0",
            "user": "U1",
            "text": "<@U2> Q&amp;A in <#C1|ops>?\nToday?",
            "user_profile": {"real_name": OSK},
        },
    ]
    minutes = read_minutes(json.dumps(messages))
    assert spoken(minutes) == [(OSK, f"@{PIA} Q&A in #ops?"), (OSK, "Today?"), (PIA, "Yes.")]
    assert len({line.number for line in minutes.lines}) == 3


GEMINI = f"""# 📝 Notes

Jun 1, 2026

## Ops

Invited [{OSK}](mailto:osk@example.org)

### Details

Map Review: The team looked at the map.

### Suggested next steps

- [ ] {OSK} will send the map to the printer.
- [ ] \\[{PIA}\\] Book Room: Reserve the offsite room.
- [ ] \\[The group\\] Review Plan: Read the draft plan.
"""


def test_geminis_notes_stay_notes_above_its_transcript():
    minutes = read_minutes(
        GEMINI + "\n# 📖 Transcript\n\n### 00:00:00\n\n" + each("**{name}:** {words}\n")
    )
    assert spoken(minutes) == ENGLISH
    assert (minutes.title, minutes.held_on) == ("Ops", JUNE_1)
    assert f"[{PIA}] Book Room: Reserve the offsite room." in [line.text for line in minutes.lines]


def test_a_chat_may_put_the_date_before_the_name():
    chat = "2026-03-02 09:01:22 沈若兰\n我明天发报价\n2026-03-02 09:02:10 顾川\n我来订场地"
    assert read_minutes(chat).speakers == ["沈若兰", "顾川"]


def test_words_above_a_bare_time_in_a_slack_paste_are_no_name():
    turns = ["Wren Ash\n  9:01 AM\nCan you come?", "Osk Lund\n  9:02 AM\nI think so"] * 2
    pasted = "\n\n".join([*turns, "Osk Lund\n  9:34 AM\nsounds good\n9:35\nI'll bring the urn"])
    assert read_minutes(pasted).speakers == ["Wren Ash", "Osk Lund"]
