"""The editor's screen, made from a game's draft."""

from grandtour.draw.editor import ACT, Button, Finding, Section
from grandtour.draw.markup import Content, Markup, classes, el
from grandtour.ui.editor_state import BLANK, EditorState, draft_key
from grandtour.ui.screens.board import board_window
from grandtour.ui.screens.fields import file_button, option_row
from grandtour.ui.screens.widgets import action, glyph, tool, zoom_buttons
from grandtour.ui.state import NEW
from grandtour.ui.storage import Storage

LINES_COMPARED = 6


def editor(state: EditorState, storage: Storage) -> Markup:
    draft, noun = state.draft, state.option.rival.label.lower()
    findings = list(draft.findings())
    side = (
        state.overtaken and _overtaken(state),
        el("div", map(_button, draft.tools()), cls="palette", role="group", aria_label="Tools"),
        el("p", draft.status(), cls="note whereabouts", role="status"),
        el("div", map(_section, draft.details()), id="selected"),
        _findings(findings, storage.trouble if draft_key(state.game) in storage.refused else ""),
        action(
            "draft-play",
            f"Play on this {noun}",
            cls="primary",
            disabled=any(finding.serious for finding in findings),
        ),
        _sources(state),
        map(_section, draft.settings()),
    )
    board = el("div", board_window(draft.board()), zoom_buttons(), cls="board")
    main = el("main", board, el("div", side, cls="bench", data_edit="draft-field"), cls="editor")
    return el("div", _bar(state), main, id=f"editor-{state.game}")


def _overtaken(state: EditorState) -> Markup:
    ours, theirs = state.earlier[-1].splitlines(), state.draft.text.splitlines()

    def only_in(lines: list[str], others: list[str], label: str) -> Content:
        own = [line for line in lines if line not in others]
        more = len(own) > LINES_COMPARED and f"\nand {len(own) - LINES_COMPARED} more"
        return own and (
            el("p", label, cls="note"),
            el("pre", "\n".join(own[:LINES_COMPARED]), more),
        )

    return el(
        "section",
        el("h2", "Another tab has changed this draft"),
        only_in(theirs, ours, "Its lines, which you now see:"),
        only_in(ours, theirs, "This tab had:"),
        el(
            "div",
            action("draft-keep", "Keep the change", cls="primary small"),
            action("draft-undo", "Go back to this tab’s", cls="small"),
            cls="row",
        ),
        cls="card fork",
        id="fork",
        role="status",
    )


def _bar(state: EditorState) -> Markup:
    def step(name: str, live: bool) -> Markup:
        return action(
            f"draft-{name}",
            glyph("undo"),
            el("span", name.capitalize()),
            cls=f"tool {name}",
            aria_disabled=not live and "true",
        )

    back = el(
        "a", glyph("back"), href=f"#{NEW}{state.game}", cls="button quiet", aria_label="Set-up"
    )
    tools = (
        step("undo", bool(state.earlier)),
        step("redo", bool(state.later)),
        tool("draft-save", "download", "Download"),
    )
    title = el("h1", f"{state.option.rival.label} editor", tabindex=-1)
    return el("header", back, title, el("nav", tools, aria_label="Editor"), cls="bar")


def _button(button: Button) -> Markup:
    return action(
        ACT,
        button.content,
        cls="small",
        data_arg=button.argument,
        aria_label=button.label,
        aria_pressed=None if button.pressed is None else str(button.pressed).lower(),
        aria_disabled=not button.enabled and "true",
    )


def _section(section: Section) -> Markup:
    fields = [option_row(option.name, option, value) for option, value in section.fields]
    return el(
        "section",
        el("h2", section.title),
        fields and el("div", fields, cls="fields"),
        bool(section.buttons) and el("div", map(_button, section.buttons), cls="pairs"),
        section.note and el("p", section.note, cls="note"),
        cls="card",
    )


def _findings(findings: list[Finding], unsaved: str) -> Markup:
    items = [
        el(
            "li",
            each.serious and el("b", "To fix: "),
            each.words,
            cls=classes(each.serious and "bad"),
        )
        for each in findings
    ]
    return el(
        "section",
        el("h2", "Still to look at" if items else "Nothing is wrong"),
        items and el("ul", items),
        unsaved
        and el("p", f"This draft is not being kept, as {unsaved}. Download it.", cls="warning"),
        cls="card",
        id="findings",
    )


def _sources(state: EditorState) -> Markup:
    sources = {BLANK: "Blank", **state.option.rival.values}
    buttons = (action("draft-from", words, cls="small", data_arg=n) for n, words in sources.items())
    return el(
        "section",
        el("h2", "Start again from"),
        el("div", buttons, file_button("A file…"), cls="row"),
        cls="card",
    )
