"""The links, paths and labels that the manual cites exist."""

import itertools
import re
from urllib.parse import urlsplit

import pytest

from tests.manual import PAGES, ROOT, list_blocks, list_code_spans, list_spans, parse_tokens
from tools import parameters
from tools.translate import TRANSLATIONS

PATH = re.compile(r"(\.ci|benchmarks|docs|gui|resources|solvers|tests|tools)/[\w./*-]*")


def list_anchors(page):
    """Return the anchors as GitHub generates them."""
    titles = [
        text.content for tag, text in itertools.pairwise(parse_tokens(page)) if tag.type == "heading_open"
    ]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def list_links(page):
    """Return the path from the root, and the anchor, of each link within the project."""
    addresses = [
        urlsplit(span.attrs.get("href") or span.attrs["src"]) for span in list_spans(page) if span.attrs
    ]
    page_path = ROOT / page
    return [
        (
            (page_path.parent / item.path if item.path else page_path).resolve().relative_to(ROOT).as_posix(),
            item.fragment,
        )
        for item in addresses
        if not item.scheme
    ]


@pytest.mark.parametrize("page", PAGES)
def test_links_anchors_and_paths_resolve(page):
    for target, anchor in list_links(page):
        assert (ROOT / target).exists()
        assert not anchor or anchor in list_anchors(target)
    added = [block.file for block in list_blocks(page)]
    for path in filter(PATH.fullmatch, list_code_spans(page)):
        assert any(ROOT.glob(path)) or any(file.startswith(path) for file in added), path


def test_every_page_and_picture_is_linked():
    linked = {target for page in PAGES for target, _ in list_links(page) if target != page}
    files = {path.relative_to(ROOT).as_posix() for path in ROOT.glob("docs/**/*.*")}
    assert files - linked <= {"docs/samples/README.md"}


def test_the_parameters_page_is_up_to_date():
    assert parameters.PAGE_PATH.read_text(encoding="utf-8") == parameters.format_page(), (
        "Run: python -m tools.parameters"
    )


@pytest.mark.parametrize("page", [page for page in PAGES if "benchmarks" not in page and "param" not in page])
def test_names_in_bold_are_in_the_window(page):
    """Bold that ends in a full stop, or is in lower case, is only emphasis."""
    catalogue = (TRANSLATIONS / "zh_CN.ts").read_text(encoding="utf-8").replace("&amp;", "")
    labels = {
        re.sub(r"\(\w\)|…", "", label) for label in re.findall(r">([^<>]+)</(?:source|transl)", catalogue)
    }
    bold = [text.content for tag, text in itertools.pairwise(list_spans(page)) if tag.type == "strong_open"]
    names = {
        name for item in bold if item[-1] not in ".。" and not item.islower() for name in item.split(" > ")
    }
    assert names - labels == set()


def test_both_readmes_show_the_same_commands_figures_and_pages():
    def extract_facts(page):
        text = (ROOT / page).read_text(encoding="utf-8")
        list_commands = [
            line.partition("#")[0].strip() for block in list_blocks(page) for line in block.text.splitlines()
        ]
        figures = sorted(re.findall(r"\d+(?:[.,]\d+)+", text))
        return (
            list_commands,
            figures,
            {target for target, _ in list_links(page) if not target.startswith("README")},
        )

    assert extract_facts("README.md") == extract_facts("README.zh-CN.md")


def test_the_headline_figures_are_those_of_the_benchmarks():
    measured = "".join((ROOT / page).read_text(encoding="utf-8") for page in PAGES if "benchmarks" in page)
    speed = (ROOT / "README.md").read_text(encoding="utf-8").partition("## Speed")[2].partition("\n## ")[0]
    cells = [cell for row in speed.splitlines() if row.startswith("|") for cell in row.split("|")[2:]]
    figures = set(re.findall(r"\d[\d.,]*\d", " ".join(cells)))
    assert figures
    assert figures <= set(re.findall(r"\d[\d.,]*\d", measured))
