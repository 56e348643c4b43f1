"""Goes through the backup panel."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.playing import button, open_menu

FIXTURES = Path(__file__).parents[1] / "fixtures"
BACKUP = (FIXTURES / "backup-v1.json").read_text()


def open_backup(page):
    open_menu(page, "Settings")
    page.get_by_role("button", name="Backup").click()
    expect(page.get_by_label("Paste a save code")).to_be_visible()


def choose_file(page, text):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)


def confirm(page):
    expect(page.get_by_role("dialog")).to_contain_text("The backup is sound")
    button(page, "Import").click()
    expect(page.locator(".notice")).to_contain_text("Your progress is imported.")
