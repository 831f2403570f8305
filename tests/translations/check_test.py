"""scripts/translations.py passes a sound catalogue, and fails on each kind of fault."""
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "scripts" / "translations.py"
SOURCE = 'namespace ui { void f() { View::tr("&Open the %1 <b>now</b>"); } }\n'


class CheckTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        (self.root / "ui").mkdir()
        (self.root / "translations").mkdir()
        self.source = self.root / "ui" / "view.cpp"
        self.source.write_text(SOURCE)
        self.catalogue = self.root / "translations" / "ui_zh_CN.ts"
        self.run_script("update")
        self.fails_with("untranslated")
        self.edit(' type="unfinished">', ">&lt;b&gt;立即&lt;/b&gt;打开 %1(&amp;O)")

    def run_script(self, action):
        return subprocess.run([sys.executable, SCRIPT, action, "--root", self.root], capture_output=True, text=True)

    def edit(self, old, new):
        self.catalogue.write_bytes(self.catalogue.read_bytes().replace(old.encode(), new.encode()))

    def fails_with(self, words):
        run = self.run_script("check")
        self.assertEqual(run.returncode, 1)
        self.assertIn(words, run.stdout)

    def test_a_translation_passes_and_survives_an_update(self):
        self.run_script("update")
        self.assertEqual(self.run_script("check").returncode, 0)

    def test_a_reworded_text(self):
        self.source.write_text(SOURCE.replace("Open", "Read"))
        self.fails_with("untranslated: '&Read")
        self.fails_with("stale: '&Open")

    def test_a_text_that_lupdate_drops(self):
        self.source.write_text(SOURCE + 'void g() { tr("Close"); }\n')
        self.fails_with("without context")

    def test_faults_of_the_catalogue(self):
        sound = self.catalogue.read_bytes()
        for old, new, words in [("<translation>", '<translation type="unfinished">', "untranslated"),
                                ("打开 %1", "打开 %2", "placeholders"), ("打开 %1", "打开 %1 %n", "placeholders"),
                                ("(&amp;O)", "", "mnemonic"), ("立即&lt;/b&gt;", "立即", "tags"),
                                ("<name>ui", "<name>View", "context")]:
            with self.subTest(words):
                self.catalogue.write_bytes(sound)
                self.edit(old, new)
                self.fails_with(words)


unittest.main()
