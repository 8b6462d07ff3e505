"""What a host's model is told in place of each hint that names a part of the command line."""

_NO_NAME = "The user can give their name with --me in this server's arguments."

HINTS = {
    "agenda --all": "agenda with whole=true",
    "Seen before and still open: {n}. To see them: attention --all": (
        "Seen before and still open: {n}. To see them: attention with seen_too=true"
    ),
    "Give either the new date or --clear.": "Give either the new date or clear=true.",
    "The tracker is empty. Add a meeting with: add FILE": (
        "The tracker is empty. Add a meeting with add_meeting."
    ),
    "Add the next meeting: add FILE": "Add the next meeting: add_meeting",
    'Give every command --tracker "{name}"': 'These tools work on the tracker "{name}".',
    "There are no projects yet. Add a weekly report with: add --report FILE": (
        "There are no projects yet. They come from weekly reports, which no tool here adds."
    ),
    "{meeting} is already in your tracker, so I added nothing from it. "
    "To read it again, add --again.": (
        "{meeting} is already in your tracker, so I added nothing from it."
    ),
    "I don't know the meeting's date, so words like \"Friday\" have no date and are never "
    "overdue. Add the same text with --date to fix that.": (
        "I don't know the meeting's date, so words like \"Friday\" have no date and are never "
        "overdue. Add the same text with held_on to fix that."
    ),
    "I couldn't tell who said some lines: {labels}. "
    'Add the same text with --speaker "{label}=NAME".': (
        "I couldn't tell who said some lines: {labels}. To give their items an owner: reassign"
    ),
    "Withheld as private, by line: {lines}. To put one back, add the file again with "
    "--put-back {first}": "Withheld as private, by line: {lines}.",
    "I don't know which speaker is you, so I treated everyone the same. Tell me with --me.": (
        f"I don't know which speaker is the user, so I treated everyone the same. {_NO_NAME}"
    ),
    "I don't know your name. Give it with --me, or set COMMITMENTS_ME.": (
        f"I don't know who the user is. {_NO_NAME}"
    ),
}


def next_page(page: int) -> dict[str, str]:
    """Elsewhere, a list that is cut short points to `export`."""
    return {"export": f"call this tool again with page={page + 1}"}
