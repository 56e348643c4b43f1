"""The two forms of the page, each under its own policy."""

import re
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from string import Template
from urllib.parse import quote

from build.steps import ROOT

# One large element freezes WebKit's parser. A multiple of 4, so that each chunk is whole base64.
CHUNK = 64_000


def integrity(data: bytes) -> str:
    return f"sha256-{b64encode(sha256(data).digest()).decode()}"


def hosted_page(scripts: list[str], font: str) -> str:
    """The first script is the entry, and the others are what it imports."""
    style = _style(font)
    policy = (
        f"script-src 'self' 'wasm-unsafe-eval'; style-src 'self' '{integrity(style.encode())}'; "
        "img-src 'self' data: blob:; font-src 'self'; "
        "connect-src 'self'; worker-src 'self'; manifest-src 'self'"
    )
    head = [
        f'<script id="shell" type="module" src="{scripts[0]}"></script>',
        *(f'<link rel="modulepreload" href="{script}">' for script in scripts[1:]),
        f'<link rel="preload" href="{font}" as="font" type="font/woff2" crossorigin>',
        f"<style>{style}</style>",
        '<link rel="manifest" href="manifest.webmanifest">',
        '<link rel="icon" href="icon.svg" type="image/svg+xml">',
        '<link rel="apple-touch-icon" href="icon-apple.png">',
    ]
    return _page(policy, head, [])


def offline_page(shell: str, engine: bytes, font: bytes, icon: bytes, payload: Mapping[str, bytes]) -> str:
    """The shell comes first, so that it runs while the payload is still being read."""
    style = _style(f"data:font/woff2;base64,{b64encode(font).decode()}")
    # In a script element this would change how the end tag is found. esbuild escapes the end tag itself.
    shell = shell.replace("<!--", r"\x3c!--")
    policy = (
        f"script-src '{integrity(shell.encode())}' '{integrity(engine)}' 'wasm-unsafe-eval'; "
        f"style-src '{integrity(style.encode())}'; "
        "img-src data: blob:; font-src data:; worker-src blob:; connect-src 'none'"
    )
    head = [f"<style>{style}</style>", f'<link rel="icon" href="data:image/svg+xml,{quote(icon)}">']
    chunks = [
        f'<script type="text/plain" data-asset="{path}">{chunk}</script>'
        for path, data in payload.items()
        for chunk in re.findall(f".{{1,{CHUNK}}}", b64encode(data).decode())
    ]
    return _page(policy, head, [f"<script>{shell}</script>", *chunks])


def _style(font: str) -> str:
    css = re.sub(r"/\*.*?\*/", "", (ROOT / "web" / "index.css").read_text(encoding="utf-8"))
    return Template(" ".join(css.split())).substitute(font=font)


def _page(policy: str, head: list[str], body: list[str]) -> str:
    html = (ROOT / "web" / "index.html").read_text(encoding="utf-8")
    template = Template(re.sub(r"<!-- (\$\w+) -->", r"\1", re.sub(r"\n +", "\n", html)))
    policy = f"default-src 'none'; base-uri 'none'; form-action 'none'; {policy}"
    return template.substitute(policy=policy, head="\n".join(head), body="\n".join(body))
