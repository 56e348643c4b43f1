from build.declarations import FILE, declarations


def test_the_shell_s_declarations_are_current():
    assert FILE.read_text(encoding="utf-8") == declarations(), "Run python -m build.declarations"
