import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content.document import MAX_BYTES
from game.content.library import load_scenario
from game.play.checks import check_file

CLEAN = """name: Two wells
wells:
  - {id: rime, at: [0, 0], radius: 1000, mass: 27000}
  - {id: mark, at: [9000, 0], radius: 600, mass: 9000, anchor: true}
ships:
  - id: me
    design: cutter
    at: [2400, 0]
    heading: 10
    pilot: player
    order: {verb: goto, target: rime}
"""


@pytest.fixture
def write(tmp_path):
    def write(text):
        path = tmp_path / "s.yaml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


@pytest.fixture
def faults(write):
    return lambda text: [str(fault).split("s.yaml")[1] for fault in check_file(write(text))]


@pytest.mark.parametrize(
    "variant",
    [
        "\ufeff" + CLEAN,
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        "---\n" + CLEAN + "...\n",
        CLEAN.replace("27000", "2.7e4").replace("9000,", "9_000,"),
        CLEAN.replace("heading: 10", "heading: 010"),
        CLEAN.replace("heading: 10", 'heading: "10"\n    velocity:'),
        CLEAN.replace("true", "Yes").replace("cutter", "Cutter").replace("goto, target: rime", "GOTO, Target: RIME"),
    ],
)
def test_a_file_reads_the_same_however_it_was_typed_or_saved(write, variant):
    assert load_scenario(str(write(variant))) == load_scenario(str(write(CLEAN)))


def test_text_stays_text(write):
    assert load_scenario(str(write("name: 007"))).name == "007"
    assert load_scenario(str(write("name: no"))).name == "no"


def test_every_fault_is_reported_with_its_line_key_and_nearest_name(faults):
    text = CLEAN.replace("radius: 600", "radius: -6").replace("cutter", "cuter").replace("heading", "haeding")
    found = faults(text.replace("target: rime", "target: rhime"))
    assert [fault.split(": ")[:2] for fault in found] == [
        [":4", "wells[1].radius"],
        [":7", "ships[0].design"],
        [":9", "ships[0].haeding"],
        [":11", "ships[0].order.target"],
    ]
    assert [fault.rsplit("mean ")[-1] for fault in found[1:]] == ["'cutter'?", "'heading'?", "'rime'?"]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("27000", "90000", ":3: wells[0].mass: expected a surface pull of at most 35"),
        ("27000", "2000", ":3: wells[0].mass: expected a reach beyond the radius"),
        ("27000", "27,000", "no commas inside"),
        ("27000", ".nan", "wells[0].mass: expected a"),
        ("27000", "inf", "finite"),
        ("[2400, 0]", "[2,400, 0]", ":8: ships[0].at: expected two numbers"),
        ("[2400, 0]", "[400, 0]", ":8: ships[0].at: expected a place outside the world 'rime'"),
        ("id: me", "id: RIME", ":6: ships[0].id: expected an id of its own"),
        ("heading: 10", "at: [1, 1]", ":9: ships[0].at: expected each key once"),
        ("    pilot: player\n", "", "expected a pilot"),
        ("verb: goto", "verb: stop", "expected no target with the verb stop"),
        ("    design", "\tdesign", "not tabs"),
        ("name: Two wells", "name: &n x\nabout: *n", ":2: about: YAML aliases are not allowed"),
        ("Two wells", "!!python/object/apply:os.getcwd []", "tags are not allowed"),
        ("Two wells", "[" * 40 + "]" * 40, "at most 32 levels"),
        ("name: Two wells\n", "", "name: expected a value"),
    ],
)
def test_bad_content_is_refused_with_its_cause(faults, old, new, expected):
    assert expected in "\n".join(faults(CLEAN.replace(old, new)))


def test_limits_are_refused(faults):
    assert "at most 8 MB" in faults(b"#" * (MAX_BYTES + 1))[0]
    assert "at most 50,000 bodies" in faults("name: x\nasteroids: [" + "{}," * 50_001 + "]")[0]
    pile = "".join(f"- {{id: r{i}, at: [1, 1], radius: 5}}\n" for i in range(30))
    assert "same spot" in faults("name: x\nasteroids:\n" + pile)[0]


def test_a_script_may_only_name_what_exists(faults):
    beats = "beats:\n- {after: frist, when: {variable: {name: n, below: 1}}}\n- {id: first, do: [{marker: x}]}\n"
    assert [fault.split(": ")[1] for fault in faults(CLEAN + beats)] == [
        "beats[0].after",
        "beats[0].when.variable.name",
        "beats[1].do[0].marker",
    ]


@pytest.mark.parametrize(
    ("grid", "expected"),
    [("DRC.H", "one piece"), ("DRH", "no controller"), ("DRCAAAAA", "at least 45"), ("DRC?", "not '?'")],
)
def test_a_design_that_cannot_fly_is_refused(faults, grid, expected):
    assert expected in faults(f"name: x\ngrid: ['{grid}']")[0]


@given(st.integers(0, len(CLEAN)), st.integers(0, 12), st.binary(max_size=6) | st.sampled_from([b"[", b"{", b"- "]))
def test_a_mangled_file_gives_faults_with_lines_and_never_a_crash(tmp_path_factory, at, length, junk):
    path = tmp_path_factory.getbasetemp() / "mangled.yaml"
    path.write_bytes(CLEAN.encode()[:at] + junk + CLEAN.encode()[at + length :])
    assert all(fault.line >= 1 and fault.message for fault in check_file(path))


def test_mappings_nested_as_keys_are_refused_before_they_are_read(tmp_path):
    (path := tmp_path / "deep.yaml").write_text("name: Deep\nships: " + "{a: 1, " * 3000)
    assert [(fault.line, fault.message) for fault in check_file(path)] == [(2, "expected a plain word as the key")]


def test_a_misspelt_key_is_one_fault_and_a_missing_one_still_another(faults):
    [fault] = faults(CLEAN.replace("radius: 1000", "radious: 1000"))
    assert "wells[0].radious" in fault and "did you mean 'radius'" in fault
    assert len(faults(CLEAN.replace("radius: 1000, mass: 27000", "radious: 1000"))) == 2
