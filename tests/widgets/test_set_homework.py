"""Setting homework, doing it, and seeing how the class did."""

import csv
import io
import json
import zipfile
from dataclasses import replace
from email.message import EmailMessage
from unittest.mock import Mock
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from openpyxl import Workbook

from lsq.formats.hand_ins import read_hand_in, write_hand_in
from lsq.formats.homework import Homework, Item, Source
from lsq.reading import archives
from lsq.teaching.mistakes import MISTAKES
from lsq.teaching.problems import KINDS, code_to_practise, problem
from lsq.widgets.checker.examples import EXAMPLES
from lsq.widgets.homework.posing import pose, posed_to
from lsq.widgets.homework.scoring import marked
from lsq.widgets.homework.working import begun
from tests.support.answers import right_answers
from tests.support.classes import (
    SITE,
    answer,
    drop,
    hand_in,
    homework_in,
    link_from,
    results,
    scores,
    student,
    tallies,
    teacher,
)
from tests.support.site_files import lessons, with_site_files
from tests.support.widgets import Driver

MARKUP = '"><img src=x onerror=alert(1)>'
CLASS_DATA = "Pupil,Span (cm),Height (cm)\nAmy,18,160\nBen,20,170\nCy,22,174\nDi,24,188"


def two_questions(use="practice", title="Week 3"):
    """The first has the answer −1.5, and the second 4.4."""
    setter = teacher().type("title", title).type("use", use)
    setter.press("pick", "residuals/puppy-residual").press("source", "own")
    setter.type("words", "Find the slope for our class.").type("given", CLASS_DATA)
    return setter.type("find", "slope").press("add-own")


@pytest.fixture
def link():
    return link_from(two_questions())


def work_by(link, name, *residuals, slope="4.4"):
    page = answer(student(link, name), 0, *({"answer": each} for each in residuals))
    return hand_in(answer(page, 1, {"slope": slope}))


def later(text):
    work = read_hand_in(text)
    return write_hand_in(replace(work, time=work.time + 60))


def test_a_link_holds_the_two_columns_in_use_and_none_of_the_pupils_names(link):
    assert "Amy" not in repr(homework_in(link))
    text = student(link, "Jo").press("go-to", 1).text
    assert all(words in text for words in ("Find the slope for our class.", "Span (cm)", "188"))


def test_the_teacher_reorders_edits_and_removes_and_an_outdated_link_is_withdrawn():
    setter = two_questions().press("source", "problem").type("kind", "sse").press("add")
    before = homework_in(link_from(setter)).items
    assert not setter.press("raise", 1).page.select("[name=link]")
    setter.press("renew", 2).press("remove", 3).press("edit", 0)
    setter.type("words", "And the intercept?").type("find", "intercept").press("add-own")
    own, lesson, renewed = homework_in(link_from(setter)).items
    assert "And the intercept?" in own.text
    assert lesson == before[0]
    assert renewed.text.startswith("SE")
    assert renewed not in before
    assert Driver("set-homework", "", setter.document, **setter.surroundings).shown == setter.shown


@pytest.mark.parametrize(
    ("words", "given", "find", "reason"),
    [
        ("", "1 2\n2 3\n3 5", "slope", "Write the question"),
        ("Well?", "1 2\n2 3\n3 5", "", "Choose what"),
        ("Well?", "n = 5", "slope", "You would also need"),
        ("Well?", "y = 2x + 1", "prediction", "Fill in the numbers"),
    ],
)
def test_a_question_that_cannot_be_marked_is_not_added_and_is_kept(words, given, find, reason):
    setter = teacher().press("source", "own").type("words", words).type("given", given)
    setter.type("find", find).press("add-own")
    assert reason in setter.text
    assert "No questions yet" in setter.text
    assert setter.page.select_one("[name=given]").get_text().strip() == given


@pytest.mark.parametrize("example", EXAMPLES)
def test_whatever_a_teacher_is_offered_to_ask_is_scored_when_it_is_right(example):
    setter = teacher().press("source", "own").press("example", example)
    finds = [each["value"] for each in setter.page.select("[name=find] option")][1:-1]
    assert finds
    for find in finds[::3]:
        setter.type("words", "Well?").type("find", find)
        for box in setter.page.select('input[name^="for-"][value=""]'):
            setter.type(box["name"], "3")
        homework = homework_in(link_from(setter.press("add-own")))
        assert score_when_all_is_right(homework) == (1, 1), find
        setter.press("remove", 0)


@pytest.mark.parametrize(
    ("lines", "events", "find", "told"),
    [
        ("", [("y_scale", "ln")], "slope", "The line uses ln y in place of y."),
        ("", [("through_origin", None)], "slope", "The line goes through the origin."),
        ("y = 9x", [], "slope", "Use the data’s own least-squares line."),
        ("y = 9x\ny = 8x", [], "better_line", "Line A is y = 9x. Line B is y = 8x."),
        ("y = 9x\ny = 8x", [("for-line", "1")], "sse", "Use the line y = 8x."),
    ],
)
def test_a_student_is_told_all_that_the_answer_rests_on(lines, events, find, told):
    setter = teacher().press("source", "own").type("words", "Well?")
    setter.type("given", f"{CLASS_DATA}\n{lines}").type("find", find)
    for name, value in events:
        setter.type(name, value) if value else setter.press(name)
    page = student(link_from(setter.press("add-own")), "Jo")
    assert told in page.text
    assert page.texts(".lsq-own-data th") == ["Span (cm) x", "Height (cm) y"]


def test_a_teachers_letters_keep_their_meaning_for_a_reader_of_another_notation():
    setter = teacher(notation="ib").press("source", "own").type("words", "Well?")
    setter.type("given", "a = 3, b = 2").type("find", "prediction").type("for-at", "3")
    page = student(link_from(setter.press("add-own")), "Jo", notation="statistics")
    assert "ax + b" in page.text
    assert scores(results(hand_in(answer(page, 0, {"prediction": 11})))) == [("Jo", "1/1")]


def score_when_all_is_right(homework, name="Jo"):
    work = begun(homework, name).done
    tries = tuple(
        (tuple((k, str(v)) for k, v in right_answers(posed.blanks).items()),)
        for posed in with_site_files(lambda: posed_to(work))
    )
    result = marked(read_hand_in(write_hand_in(replace(work, tries=tries))))
    return result.score, result.out_of


def test_every_kind_of_problem_and_every_lesson_question_can_be_set_and_scored():
    kinds = tuple(Item(Source.PROBLEM, kind.code(5)) for kind in KINDS.values())
    assert score_when_all_is_right(Homework(items=kinds, versions=9)) == (len(KINDS),) * 2
    for lesson in lessons():
        items = tuple(Item(Source.LESSON, lesson.key_of(each)) for each in lesson.questions)
        markable = sum(bool(each.blanks) for each in lesson.questions)
        assert score_when_all_is_right(Homework(items=items)) == (markable, markable)


def test_different_numbers_differ_by_student_but_not_by_device_or_in_difficulty():
    setter = teacher().type("count", "5").press("add").type("variety", "different")
    homework = homework_in(link_from(setter))
    sets = {tuple(posed_to(begun(homework, f"Pupil {n}").done)) for n in range(30)}
    assert len(sets) == 30
    assert tuple(posed_to(begun(homework, "pupil  7").done)) in sets
    for item in homework.items:
        versions = [problem(item.version(n).text) for n in range(homework.versions)]
        assert len({each.code for each in versions}) == homework.versions
        assert len({each.needs_calculator for each in versions}) == 1


def test_too_many_questions_and_too_much_data_are_refused():
    setter = teacher().type("count", "10").press("add").press("add").press("add").press("add")
    assert "up to 30 questions" in setter.text
    rows = "\n".join(f"{n * 7919 % 10007},{n * n % 9973}" for n in range(900))
    setter = teacher().press("source", "own").type("words", "?").type("given", rows)
    assert "too much to fit" in setter.type("find", "slope").press("add-own").text


@pytest.mark.parametrize(
    ("use", "tries", "score"),
    [
        ("practice", ["1.5", "-1.5", "9"], "2/2"),
        ("test", ["1.5", "-1.5"], "1/2"),
        ("test", ["4..5", "-1.5", "9"], "2/2"),
        ("practice", ["1.5"], "1/2"),
    ],
)
def test_a_test_counts_the_first_try_and_a_typo_is_not_one(use, tries, score):
    text = work_by(link_from(two_questions(use)), "Jo", *tries)
    assert scores(results(text)) == [("Jo", score)]


@pytest.mark.parametrize(("use", "tries"), [("practice", 2), ("test", 1)])
def test_the_worked_answer_is_not_in_the_page_until_it_has_been_earned(use, tries):
    page = student(link_from(two_questions(use)), "Jo")
    for wrong in range(tries):
        assert "The answer:" not in page.text
        answer(page, 0, {"answer": 70 + wrong})
    assert "The answer:" in page.text


def test_work_comes_back_and_two_students_on_one_device_keep_their_own(link):
    page = answer(student(link, "Jo"), 0, {"answer": "1.5"}).press("go-to", 1).type("slope", "4.")
    page = student(link, "", stored=page.surroundings["stored"])
    assert page.field("slope") == "4."
    page.press("someone-else").type("name", "Sam").press("start")
    assert page.field("answer") == ""
    assert "already has work" in page.press("rename").type("name", "jo").press("start").text
    page.type("name", "Sam Lee").press("start").press("someone-else")
    assert page.texts("[name=resume]") == ["Carry on as Jo", "Carry on as Sam Lee"]
    handed = read_hand_in(hand_in(page.press("resume", "Jo")))
    assert handed.tries == (((("answer", "1.5"),),), ((("slope", "4."),),))


def test_handing_in_asks_about_gaps_names_the_file_and_is_undone_by_a_change(link):
    page = answer(student(link, "Zoë O/Neil"), 0, {"answer": "-1.5"})
    assert "not finished question 2" in page.press("hand-in").text
    text = hand_in(page)
    assert page.press("save").effect["file_name"] == "Zoë O Neil - Week 3.txt"
    assert page.downloaded.decode().strip() == page.press("copy").effect["text"] == text
    assert not page.type("answer", "2").page.select(".lsq-hand-in")


def test_an_answer_that_needs_more_digits_is_pointed_out_before_and_after_handing_in(link):
    page = answer(student(link, "Jo"), 0, {"answer": "-1.5"}).press("go-to", 1).type("slope", "4")
    assert "not finished question 2" in page.press("hand-in").text
    assert page.page.select(".lsq-hand-in")
    page = answer(page, 1, {"slope": "4..4"}).press("hand-in")
    assert "not finished question 2" in page.text
    assert not page.page.select(".lsq-hand-in")


@pytest.mark.parametrize("stored", ["{", '{"format":"lsq-homework","version":2}'])
def test_stored_work_that_cannot_be_read_is_left_alone_and_the_homework_still_works(link, stored):
    page = answer(student(link, "Jo", stored=stored), 0, {"answer": "-1.5"})
    assert "not being saved" in page.text
    assert scores(results(hand_in(page))) == [("Jo", "1/2")]
    assert page.surroundings["stored"] == stored


def test_a_question_that_has_left_the_site_does_not_count_against_anyone():
    items = Item(Source.LESSON, "residuals/gone"), Item(Source.PROBLEM, "RE2-1")
    assert score_when_all_is_right(Homework(items=items)) == (1, 1)
    assert "no longer" in pose(items[0], "statistics").fault


def test_damaged_second_and_other_hand_ins_are_named_and_cost_none_of_the_rest(link):
    ann, bob = work_by(link, "Ann", "1.5"), work_by(link, "Bob", "1.5")
    again = later(work_by(link, "ann ", "1.5", "-1.5"))
    other = work_by(link_from(two_questions(title="Week 4")), "Cy", "1.5")
    page = results("\n".join([again, work_by(link, "Di", "-1.5")[:90], other, bob, ann, bob]))
    assert scores(page) == [("ann", "2/2"), ("Bob", "1/2")]
    assert tallies(page) == [("reversed-residual", 2)]
    assert "The hand-in from “Di”, on line 2" in page.text
    assert "Cy handed in other homework, “Week 4”" in page.text
    assert "1 hand-in was here already" in page.text
    assert [each.split(",")[0] for each in page.texts(".lsq-in-question li")] == ["Ann", "ann"]

    page.press("count", page.page.select_one('[name=count][aria-pressed="false"]')["value"])
    assert len(scores(page.paste("paste", f"{ann} {again}"))) == 3
    assert scores(page.type("homework", "1")) == [("Cy", "1/2")]
    assert len(scores(page.press("erase").press("erase-shown"))) == 3
    assert page.press("erase").press("erase-all").surroundings["stored"] == ""


def test_hand_ins_are_found_in_workbooks_zips_and_utf_16_and_other_files_are_named(link):
    book, workbook, archive = Workbook(), io.BytesIO(), io.BytesIO()
    book.active.append(["Ann", work_by(link, "Ann", "1")])
    book.save(workbook)
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("bob/text.html", f"<p>{work_by(link, 'Bob', '1')}</p>")
    files = {
        "form.xlsx": workbook.getvalue(),
        "all.zip": archive.getvalue(),
        "cy.txt": work_by(link, "Cy", "1").encode("utf-16"),
        "cut.zip": archive.getvalue()[:50],
        "photo.jpg": b"\xff\xd8",
    }
    page = drop(results(), files)
    assert [name for name, _ in scores(page)] == ["Ann", "Bob", "Cy"]
    assert [each.split("“")[1][:3] for each in page.texts(".lsq-problem")] == ["cut", "pho"]


def test_a_dropped_file_is_unpacked_once(link, monkeypatch):
    monkeypatch.setattr(archives, "members", unpack := Mock(wraps=archives.members))
    page = drop(results(), {"once.txt": work_by(link, "Jo", "1.5").encode()})
    assert (len(scores(page)), unpack.call_count) == (1, 1)


def test_hand_ins_are_found_in_saved_emails_and_in_a_document_in_an_lms_zip(link):
    def zipped(name, content):
        with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as packed:
            packed.writestr(name, content)
        return file.getvalue()

    email = EmailMessage()
    email.set_content(work_by(link, "Ann", "1"), cte="base64")
    email.add_attachment(work_by(link, "Bob", "1").encode(), "text", "plain", filename="Bob.txt")
    document = zipped("word/document.xml", f"<w:t>{work_by(link, 'Cy', '1')}</w:t>")
    page = drop(results(), {"a.eml": email.as_bytes(), "all.zip": zipped("cy.docx", document)})
    assert [name for name, _ in scores(page)] == ["Ann", "Bob", "Cy"]


def test_next_weeks_hand_ins_come_on_screen_but_one_late_one_does_not(link):
    test = link_from(two_questions("test"))
    page = results(work_by(link, "Ann", "1"), work_by(test, "Bob", "1") + work_by(test, "Cy", "1"))
    assert [name for name, _ in scores(page)] == ["Bob", "Cy"]
    assert len(scores(page.paste("paste", work_by(link, "Di", "1")))) == 2
    assert "Di handed in another version of “Week 3”" in page.text
    labels = [each.split(",")[0] for each in page.texts("[name=homework] option")]
    assert labels == ["Week 3 (practice", "Week 3 (test"]


def test_an_answer_in_words_reaches_the_mark_book_as_text():
    setter = teacher().press("source", "own").type("words", "Why?").type("find", "words")
    page = student(link_from(setter.press("add-own")), "Jo").type("words", "=1+1\nis why")
    book = results(hand_in(page)).press("mark-book").downloaded.decode("utf-8-sig")
    assert [row["Q1"] for row in csv.DictReader(io.StringIO(book))] == ["'=1+1 is why"]


def test_a_cell_opens_each_try_and_an_example_has_no_name(link):
    page = results(work_by(link, "Zebedee", "1.5", "-1.5")).press("open", "0:0")
    assert [box["value"] for box in page.page.select(".lsq-working input")] == ["1.5", "-1.5"]
    assert page.press("project", "reversed-residual").effect == {"type": "project"}
    assert page.field("example:answer") == "1.5"
    assert "Zebedee" not in page.html


@pytest.mark.parametrize("name", ["=1+1", "+44", "-A1", "@a", "007", 'A;=1,"2"', MARKUP])
def test_a_name_stays_text_on_the_page_and_in_the_mark_book(link, name):
    page = results(work_by(link, name, "1.5")).press("open", "0:0")
    assert scores(page) == [(name, "1/2")]
    assert not page.page.select("img")
    _, row = csv.reader(io.StringIO(page.press("mark-book").downloaded.decode("utf-8-sig")))
    assert row[0] == (name if name[0].isalpha() else f"'{name}")
    assert row[2:7] == ["1", "2", "1", "0", "1"]


def test_the_follow_up_is_on_the_mistakes_that_were_made_on_screen_and_on_paper(link):
    page = results(work_by(link, "Jo", "1.5"))
    address = page.press("follow-up").effect["address"]
    follow_up = homework_in(teacher(address=address).field("link"))
    assert len(follow_up.items) == 2
    assert all("reversed-residual" in problem(item.text).mistakes for item in follow_up.items)
    key = page.press("print", "key").effect["document"]
    assert all(item.text in key for item in follow_up.items)
    sheet = BeautifulSoup(page.press("print", "sheets").effect["document"], "html.parser")
    assert len(sheet.select("section")) == 2


def test_every_mistake_has_a_problem_to_follow_it_up():
    assert all(name in problem(code_to_practise(name, 3)).mistakes for name in MISTAKES)


def test_the_package_is_well_formed_whatever_the_title_and_opens_the_site():
    setter = two_questions(title=f"{MARKUP} & \x08").press("share").press("scorm")
    with zipfile.ZipFile(io.BytesIO(setter.downloaded)) as package:
        manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
        files = {each.get("href") for each in manifest.iterfind(".//{*}file")}
        assert files == set(package.namelist()) - {"imsmanifest.xml"}
        page = BeautifulSoup(package.read("index.html"), "html.parser")
    assert manifest.findtext(".//{*}title").startswith(MARKUP)
    assert page.iframe["data-src"].startswith(f"{SITE}homework/?")
    assert not page.select("img")


def launched(link, elements):
    return student(link, "", is_launched=True, stored=json.dumps(elements))


def what_the_lms_holds(page):
    elements = json.loads(page.surroundings["stored"])
    return {name: value for name, value in elements.items() if name.startswith("cmi.")}


def test_however_many_tries_there_are_an_lms_can_hold_enough_to_give_the_same_score():
    link = link_from(two_questions("test"))
    page = answer(launched(link, {"cmi.core.student_name": "Li, Jo"}), 1, {"slope": "4.4"})
    answer(page, 0, {"answer": "1.5"}, *({"answer": f"x{7 ** (n + 600)}"} for n in range(20)))
    held = what_the_lms_holds(answer(page, 0, {"answer": "-1.5"}))
    assert len(held["cmi.suspend_data"]) <= 4096
    assert (held["cmi.core.score.raw"], held["cmi.core.lesson_status"]) == ("50", "incomplete")
    resumed = launched(link, held)
    assert scores(results(hand_in(resumed))) == [("Li, Jo", "1/2")]
    assert what_the_lms_holds(resumed)["cmi.core.lesson_status"] == "completed"
    assert launched(link_from(two_questions(title="Other")), held).field("answer") == ""
