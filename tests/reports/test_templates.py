import docx
import pytest

from concrete_desktop import bundled
from concrete_desktop.inspection.assessment import Assessment
from concrete_desktop.messages import InputError
from concrete_desktop.reports.content.survey.template_fields import field_list
from concrete_desktop.reports.language import use_language
from concrete_desktop.reports.report import WordTemplate, write_report, write_starter_template
from tests.reports.jobs import corner_job, with_plan
from tests.reports.reading import text_of, word_tables
from tests.support import parts_of

pytestmark = pytest.mark.usefixtures("qapp")
AWKWARD = "{{ client }} {_{ x }_} {% if %} </w:t><b> &amp; R^2"


@pytest.fixture(scope="module")
def assessment():
    return Assessment(with_plan(corner_job(12, project=AWKWARD, **{"batch_size:c25": "12"})))


@pytest.fixture
def fill(tmp_path, assessment):
    def filled(*paragraphs, header="", **options):
        word = docx.Document()
        word.sections[0].header.paragraphs[0].text = header
        for text in paragraphs:
            # Word cuts a typed field into several runs.
            paragraph = word.add_paragraph(text[:4])
            paragraph.add_run(text[4:])
        word.save(own := tmp_path / "own.docx")
        write_report(assessment, path := tmp_path / "r.docx", WordTemplate.read(own), **options)
        return path

    return filled


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_the_starter_gives_the_figures_of_the_plain_report(tmp_path, assessment, language):
    use_language(language)
    write_starter_template(assessment, starter := tmp_path / "starter.docx")
    assert "Invented" not in text_of(starter)
    write_report(assessment, filled := tmp_path / "filled.docx", WordTemplate.read(starter))
    write_report(assessment, plain := tmp_path / "plain.docx")

    def member_rows(path):
        rows = (row for table in word_tables(path) for row in table)
        return [row for row in rows if row[1:2] and row[1].startswith("Column")]

    assert member_rows(filled) == member_rows(plain) and len(member_rows(plain)) == 12
    assert word_tables(filled)[-15:] == word_tables(plain)[-15:]
    assert "1.999" in docx.Document(filled).element.xpath("//w:r[w:rPr/w:vertAlign]/w:t/text()")
    assert len(docx.Document(filled).inline_shapes) == len(docx.Document(plain).inline_shapes) == 2


def test_every_listed_field_can_be_filled_and_is_in_the_manual(fill):
    fields = [text.replace("{%tr", "{%p") for text, _ in field_list()]
    loops = [n for n, text in enumerate(fields) if text.startswith("{%p for")]
    members, batches, instruments, zones = (
        fields[start:end] for start, end in zip(loops, [*loops[1:], -1], strict=True)
    )
    end = fields[-1]
    path = fill(*fields[: loops[0]], *members, *zones, end, end, *batches, end, *instruments, end)
    assert "Column 12" in text_of(path)
    for name in ("reports.md", "reports.zh_CN.md"):
        manual = (bundled.MANUAL / name).read_text(encoding="utf-8")
        names = (text.strip("{} ").split(".")[-1] for text in fields if text.startswith("{{"))
        assert [name for name in names if name not in manual] == []


def test_users_text_stays_text(fill):
    assert text_of(fill("Job: {{ project }}")) == f"Job: {AWKWARD}"


@pytest.mark.parametrize(("is_final", "marks"), [(False, 1), (True, 0)])
def test_no_template_can_leave_out_the_mark_of_a_draft(fill, is_final, marks):
    path = fill("{{ number }}", header="{{ laboratory }}", is_final=is_final)
    headers = b"".join(
        part for name, part in parts_of(path.read_bytes()).items() if "header" in name
    )
    assert b"Invented testing agency" in headers and headers.count(b"DRAFT") == marks


@pytest.mark.parametrize(
    ("paragraphs", "message"),
    [
        (["To {{ cleint }}"], "no field “cleint”, in “To {{ cleint }}”. It may be: client"),
        (["{% if revision %}{{ nubmer }}{% endif %}"], "no field “nubmer”"),
        (["{% for m in members %}{{ m.strength }}{% endfor %}"], "no field “strength”"),
        (["{{ members }}"], "a whole list"),
        (["{{ report number }}"], "mistyped or left open, near “{{ report number }}”"),
        (["{%p for m in members %}", "{{ m.name }}"], "mistyped or left open"),
        (["See {{ parts.notes }}"], "“parts.notes” must stand alone"),
        (["{{ parts.annexes }}"] * 2, "only once"),
        (["{{ project.__class__ }}"], "no field “__class__”"),
        (["{{ project.upper() }}"], "is more than a field"),
        (["{{ 9 ** 9 ** 9 }}"], "is more than a field"),
        (["{{ project | safe }}"], "is more than a field"),
        (["{% include 'other.docx' %}"], "is more than a field"),
        (["{% for a in members %}{% for b in members %}{% endfor %}{% endfor %}"], "within a loop"),
    ],
)
def test_a_wrong_template_gets_a_plain_message_and_runs_nothing(
    fill, tmp_path, paragraphs, message
):
    with pytest.raises(InputError) as refusal:
        fill(*paragraphs)
    assert str(refusal.value.message).startswith("own.docx: ")
    assert message in str(refusal.value.message)
    assert not (tmp_path / "r.docx").exists()


def test_a_part_cannot_stand_in_a_header(fill):
    with pytest.raises(InputError, match="in a header"):
        fill("{{ number }}", header="{{ parts.results }}")


@pytest.mark.parametrize(
    "content", [b"", b"\xd0\xcf\x11\xe0 an old .doc", b"PK\x05\x06" + bytes(18)]
)
def test_what_is_no_word_file_is_refused(tmp_path, assessment, content):
    with pytest.raises(InputError, match="must be a Word document"):
        write_report(assessment, tmp_path / "r.docx", WordTemplate("own.docx", content))
