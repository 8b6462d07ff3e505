"""How each meeting tool opens a turn. A new layout needs only an entry here.

`header` is matched against whole lines, stripped and without Markdown marks. It captures `name`,
and may capture `time`, `date` and `to`. The turn runs to the next header.
"""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class TranscriptLayout:
    header: str
    is_unmistakable: bool = False  # nothing else looks like its header, so any name is accepted
    is_chat: bool = False  # line breaks are the writer's, and messages are not joined
    begins: str = ""  # a line that the text must hold; above it are notes
    noise: str = r"(?!)"  # what the tool adds to a turn

    def headers(self, text: str) -> list[re.Match[str]]:
        return list(re.finditer(f"(?m)^(?:{self.header})", text))


CLOCK = r"\d{1,3}:\d\d(?::\d\d)?(?:[.,]\d{1,3})?(?![\d:]\d)"
_TIME = rf"(?:[上下]午 ?)?(?P<time>{CLOCK})(?: ?[AaPp]\.?[Mm]\b\.?)?+"
_DAY = r"\d{1,4}[-/.年]\d\d?[-/.月]\d{1,4}日?"
_DATE = rf"(?P<date>{_DAY})"
_NAME = r"(?P<name>[^\s:：][^\n\t:：]{0,119}?)"
_ANY_NAME = r"(?P<name>\S[^\n\t]{0,159}?)"
_NEXT_LINE = r"\n{1,2}"

# Zoom's "from" and "to" in one language, so that "From Ana do Vale" is not to "Vale".
_ZOOM_WORDS = {
    "from": "to",
    "de": "a|à|para",
    "von": "an",
    "da": "a",
    "van": "aan",
    "od": "do",
    "от": "кому|для",
    "发件人|从|来自|來自": "对|對|到|至|发送给",
}
_ZOOM_FROM = "|".join(f"(?P<language{n}>{words})" for n, words in enumerate(_ZOOM_WORDS))
_ZOOM_TO = "".join(f"(?(language{n})(?:{to})|" for n, to in enumerate(_ZOOM_WORDS.values()))
_ZOOM_TO += "[对對]" + ")" * len(_ZOOM_WORDS)
_ZOOM_NAME = r"(?P<name>(?>\([^()\n]{0,60}\)|[^\n\t:：]){1,160}?)"
_ZOOM_NOISE = (
    r"^(?:Replying to|回复|回覆) ?[\"“].{0,60}[\"”]:?"
    r"|(?<=^Reacted to \").+(?=\" with )"
    r"|(?<=[\"“„«]).{5,60}?(?:\.\.\.|…)(?=[\"”“»])"  # others' words, in a reply in any language
    r"|^[^:\n]{1,200}:[^\w\x00-\x7f]{1,8}$"  # who reacted
)
_SLACK_NOISE = (
    r" ?\(edited\)|^\d+ repl(?:y|ies)\b.{0,60}$|^Last reply .{0,60}$|^.{0,30}View thread$"
    rf"|^\[?{CLOCK}(?: [AP]M)?\]?$|^(?::[\w+-]+:)+(?:\n{{1,2}}\d+)?$|^(?:New|Today|Yesterday)$"
    r"|^(?:joined|left) #\S+$|^replied to a thread:.*$"
)

LAYOUTS = {
    "Zoom chat, saved": TranscriptLayout(
        rf"(?:{_DATE} )?(?=\d+:\d\d:){_TIME}[ \t]{{1,8}}"
        rf"(?:(?i:{_ZOOM_FROM}) {{1,3}}|(?=.{{1,80}} [对對] ))"
        rf"{_ZOOM_NAME}(?: {{1,3}}(?i:{_ZOOM_TO}) {{1,3}}"
        rf"(?P<to>[^\n:：]{{1,160}}?))? {{0,3}}[:：]",
        is_unmistakable=True,
        is_chat=True,
        noise=_ZOOM_NOISE,
    ),
    "Zoom chat, cloud": TranscriptLayout(
        rf"{_TIME}(?:\t| {{2,}}) ?{_ANY_NAME} ?[:：](?:\t| {{2,}}|$)",
        is_unmistakable=True,
        is_chat=True,
        noise=_ZOOM_NOISE,
    ),
    "Zoom captions, saved": TranscriptLayout(
        rf"\[{_ANY_NAME}\] (?=\d+:\d\d:){_TIME}$", is_unmistakable=True
    ),
    "Webex chat": TranscriptLayout(
        rf"(?i:from) {_NAME} (?i:to) (?P<to>[^\n:]{{1,80}}): +{_TIME}$",
        is_unmistakable=True,
        is_chat=True,
    ),
    "Slack, older": TranscriptLayout(
        rf"{_NAME}(?P<gap> +\[){_TIME}\]$", is_chat=True, noise=_SLACK_NOISE
    ),
    "Slack": TranscriptLayout(
        rf"{_NAME}(?:\n(?::[\w+-]+:|APP)\n?)?(?:{_NEXT_LINE}| +)"
        rf"(?:(?:\w+ ){{1,3}}at )?(?=\S+ [AP]M$){_TIME}$",
        is_chat=True,
        noise=_SLACK_NOISE,
    ),
    "钉钉, 飞书 and 微信 chat": TranscriptLayout(
        rf"{_NAME}(?P<gap> +)(?:{_DATE}|\d\d?[-/月]\d\d?日?),? {_TIME}$", is_chat=True
    ),
    "Chat with the date first": TranscriptLayout(
        rf"{_DATE} {_TIME}(?P<gap> +){_NAME}$", is_chat=True
    ),
    "腾讯会议": TranscriptLayout(
        rf"{_NAME}(?P<gap> ?[(（])(?:{_DATE} )?{_TIME}[)）](?: ?[:：]|$)",
    ),
    "Teams, Otter, 通义听悟, 飞书妙记, Fireflies PDF": TranscriptLayout(
        rf"(?:{_NAME}(?P<gap>[ \t\u3000]{{1,12}}(?:[-–—|] )?))?{_TIME}$",
        noise=r"^\d+ (?:hours?|minutes?|seconds?)(?: \d+ (?:minutes?|seconds?))*$",
    ),
    "Fathom, Fireflies Markdown": TranscriptLayout(
        rf"[@\[]?{_TIME}\]?(?P<gap>(?: [-–—])? {{0,3}}){_NAME}$",
        noise=r"^(?:SCREEN SHARING|BOOKMARK|HIGHLIGHT): .{0,300}?(?=- WATCH:)|- WATCH: \S+",
    ),
    "Fireflies": TranscriptLayout(rf"{_TIME}{_NEXT_LINE}{_NAME}$"),
    "Name above the time": TranscriptLayout(rf"{_NAME}{_NEXT_LINE}{_TIME}$", noise=_SLACK_NOISE),
    "Google Meet": TranscriptLayout(
        rf"(?![-*+•#|]){_NAME}(?:: |：|:$)",
        begins=r"(?m)^\d\d:\d\d:\d\d$|^\W{0,4}Transcript$(?=[\s\S]{0,400}computer generated)",
        noise=r"^\d\d:\d\d:\d\d$",
    ),
}

# Notices that are nobody's words, in any layout.
NOTICES = re.compile(
    r"(?im)^(?:.{1,80} (?:started|stopped) transcription|Transcribed by https?://\S+"
    r"|VIEW RECORDING - .*|[# ]*(?:Transcription|Meeting) ended after [\d:]+.{0,4}"
    r"|\W?This editable transcript was computer generated[^.]*\.(?:\s+People can[^.]*\.)?\W?"
    r"|文字记录[:：]?)$"
)
# Fathom puts its own guess at an action in the middle of a turn.
TOOLS_NOTE = re.compile(r"(ACTION ITEM: .+?)(?: *- WATCH: \S+|$)")
