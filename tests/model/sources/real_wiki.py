"""A real MediaWiki on loopback, from Debian's mediawiki, php-cli and php-sqlite3."""

import os
import re
import secrets
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from xml.sax.saxutils import escape

MEDIAWIKI = Path("/usr/share/mediawiki")
# A page that is parsed during the import has red links to the pages after it. A cached copy would keep them
# whenever the import ends within the same second.
_SETTINGS = """
$wgParserCacheType = CACHE_NONE;
$wgServer = WebRequest::detectServer();
$wgRightsText = 'CC BY-SA 4.0';
$wgArticlePath = '/wiki/$1';
$wgJobRunRate = 0;
$wgCacheDirectory = __DIR__ . '/cache';
"""
_PAGE = """<page><title>{}</title><revision><timestamp>2020-01-01T00:00:00Z</timestamp>
<contributor><ip>127.0.0.1</ip></contributor><model>wikitext</model><format>text/x-wiki</format>
<text>{}</text></revision></page>"""


def is_installed():
    return MEDIAWIKI.is_dir() and bool(shutil.which("php")) and "pdo_sqlite" in _php("-m")


def _php(*arguments, **options):
    done = subprocess.run(["php", *map(str, arguments)], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@contextmanager
def running(folder, pages):
    """Yield the endpoint of a new Japanese wiki that holds `pages`, which maps titles to wikitext."""
    settings = folder / "LocalSettings.php"
    environment = os.environ | {"MW_CONFIG_FILE": str(settings)}
    _php(
        MEDIAWIKI / "maintenance/install.php",
        *("--dbtype=sqlite", f"--dbpath={folder}", f"--confpath={folder}", "--lang=ja", "--scriptpath="),
        *("--extensions=TextExtracts", f"--pass={secrets.token_hex()}", "Test", "Admin"),
        env=environment,
    )
    settings.write_text(settings.read_text() + _SETTINGS)
    dump = "".join(_PAGE.format(escape(title), escape(text)) for title, text in pages.items())
    dump = f'<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11">{dump}</mediawiki>'
    _php(MEDIAWIKI / "maintenance/importDump.php", input=dump, env=environment)
    _php(MEDIAWIKI / "maintenance/runJobs.php", env=environment)
    # The option -q keeps the log of requests from filling the pipe.
    command = ["php", "-q", "-S", "127.0.0.1:0", "-t", str(MEDIAWIKI)]
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as server:
        try:
            started = next(filter(None, (re.search(r"http://[\d.:]+", line) for line in server.stderr)))
            yield f"{started[0]}/api.php"
        finally:
            server.terminate()
