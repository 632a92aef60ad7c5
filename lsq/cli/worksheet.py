"""lsq worksheet."""

import argparse
from pathlib import Path

import lsq
from lsq.cli.tables import define_table_choices, read_data
from lsq.language.conventions import NOTATIONS, Conventions, following
from lsq.worksheets.plan import (
    MOST_PROBLEMS,
    MOST_VERSIONS,
    PAPERS,
    ROOMS,
    SIDES,
    TOPICS,
    Layout,
    Pack,
    Plan,
    fresh_seed,
    read_plan,
    read_topics,
)


def define_worksheet(parser: argparse.ArgumentParser) -> None:
    parser.description = "Write worksheets.html and key.html, to print from a browser."
    parser.set_defaults(run=_run_worksheet)
    add = parser.add_argument
    add("--out", metavar="DIR", type=Path, required=True, help="the folder to write them in")
    add("--versions", metavar="N", type=int, default=1, help=f"1 to {MOST_VERSIONS} (default: 1)")
    add("--seed", metavar="S", type=int, help="the same whole number gives the same sheets")
    add("--topics", metavar="LIST", help=f"with commas between, any of: {', '.join(TOPICS)}")
    add("--length", metavar="N", type=int, help=f"problems on a sheet, 1 to {MOST_PROBLEMS}")
    add("--code", help="the code on a key, in place of --seed, --topics and --length")
    add("--data", dest="file", metavar="FILE", help="class data, in place of generated numbers")
    define_table_choices(parser)
    add("--paper", type=str.lower, choices=PAPERS, default=Layout.paper, help="default: a4")
    add("--room", choices=ROOMS, default=Layout.room, help="room to work (default: some)")
    add("--sides", choices=SIDES, default=Layout.sides, help="of the paper (default: two)")
    add("--title", default=Layout.title, help="the heading of each sheet")
    add(
        "--notation",
        type=str.lower,
        choices=NOTATIONS,
        default=Conventions.notation.name,
        help="the letters and words to use (default: %(default)s)",
    )
    add(
        "--site",
        metavar="ADDRESS",
        default="",
        help="the course's home page: makes practice sheets, whose QR codes lead to the answers",
    )


def _run_worksheet(options: argparse.Namespace) -> str:
    with following(Conventions(NOTATIONS[options.notation])):
        return _write_worksheets(options)


def _write_worksheets(options: argparse.Namespace) -> str:
    from lsq.worksheets.key import key_html
    from lsq.worksheets.print_run import print_run
    from lsq.worksheets.sheets import sheets_html

    data = read_data(options) if options.file else None
    plan = _plan(options, data)
    pack = Pack(plan, options.versions, data)
    layout = Layout(
        title=options.title,
        paper=options.paper,
        room=options.room,
        sides=options.sides,
        use="practice" if options.site else "test",
    )
    run = print_run(pack)
    documents = {
        "worksheets.html": sheets_html(run, layout, options.site),
        "key.html": key_html(run, layout),
    }
    options.out.mkdir(parents=True, exist_ok=True)
    for name, html in documents.items():
        (options.out / name).write_bytes(html.encode(errors="replace"))
    written = f"Wrote worksheets.html and key.html in {options.out}."
    notes = [f"{written} Set {pack.label} has the code {plan.code(data)}."]
    notes += (*pack.notices, *run.shortfalls, *(data.notices if data else ()))
    if options.site:
        notes.append(
            "These are practice sheets, which lead to their answers. For a test, leave out --site."
        )
    return "\n".join(notes)


def _plan(options: argparse.Namespace, data: lsq.Data | None) -> Plan:
    if options.code is not None:
        if (options.seed, options.topics, options.length) != (None, None, None):
            raise lsq.LsqError("--code sets the seed, topics and length, so leave those out.")
        return read_plan(options.code, data)
    return Plan(
        topics=Plan.topics if options.topics is None else read_topics(options.topics.split(",")),
        length=Plan.length if options.length is None else options.length,
        seed=fresh_seed() if options.seed is None else options.seed,
    )
