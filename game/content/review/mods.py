"""Reviews mods that have been loaded, for undefined names and missing pictures."""

from game.content.catalogue import Content
from game.content.crossing_maps import check_passable, load_crossing_map
from game.content.files import PICTURE_FOLDERS, has_picture
from game.content.maps import find_map_by_name
from game.content.mods import ContentLoader
from game.content.problems import Problems, unknown_message
from game.content.review.definitions import review_definitions, table_in
from game.content.review.folders import review_folder
from game.content.review.fonts import review_characters, review_fonts
from game.content.review.mod_stories import review_mod_stories
from game.content.review.names import NameChecker
from game.content.review.party import review_party
from game.content.review.sounds import review_sounds
from game.content.review.words import review_narration, review_words
from game.content.source import InputError, SourceFile


def review_mods(loader: ContentLoader, notes: Problems) -> None:
    """Add the mods' errors to `loader.problems`, and what the game can work round to `notes`."""
    content, errors = loader.partial_content, loader.problems
    names = NameChecker(content)
    for mod in loader.mods:
        review_folder(mod, content, errors, notes)
        review_fonts(mod.folder, errors, notes)
        for source in mod.sources:
            review_characters(source, content, notes)
            review_narration(source, errors, notes)
            review_words(source, errors, notes)
            _review_pieces(source, content, errors)
            _review_kinds(source, content, names, errors, notes)
    review_definitions(loader, notes)
    review_mod_stories(loader, notes)
    review_sounds(loader, notes)
    review_party(loader, notes)


def _review_kinds(
    source: SourceFile, content: Content, names: NameChecker, errors: Problems, notes: Problems
) -> None:
    """Check the names that a file's kinds use, and note the kinds that have no picture."""
    painted = {kind.sprite or name for name, kind in content.terrain.items()}
    painted |= {f"{region}_{name}" for region in content.region for name in painted}
    for name in table_in(source, "painting"):
        if painting := content.painting.get(name):
            names.review_painting(painting, errors.reporter(source, ("painting", name)))
            if name not in painted:
                message = unknown_message("terrain sprite", name, painted)
                notes.reporter(source, ("painting", name))((), message)
    for table in ("character", "knack", "rest_event"):
        for name, fields in table_in(source, table).items():
            if record := getattr(content, table).get(name):
                names.review_pictures(record, fields, errors.reporter(source, (table, name)))
    for table, folder in PICTURE_FOLDERS.items():
        for name, fields in table_in(source, table).items():
            if kind := getattr(content, table).get(name):
                place = (table, name)
                names.review(
                    table, fields, errors.reporter(source, place), notes.reporter(source, place)
                )
                if not kind.sprite and not has_picture(table, name, names.pictures):
                    fix = f"add sprites/{folder}/{name}.svg"
                    notes.add(source, place, f"{name} has no picture; {fix}")


def _review_pieces(source: SourceFile, content: Content, errors: Problems) -> None:
    """Report each set piece whose map does not exist, and each crossing whose map is unfit."""
    for name in table_in(source, "crossing").keys() & content.crossing.keys():
        for index, variant in enumerate(content.crossing[name].maps):
            try:
                check_passable(variant, load_crossing_map(variant, content), content)
            except InputError as error:
                errors.add(source, ("crossing", name, "maps", index), str(error).partition("\n")[0])
    for name in table_in(source, "set_piece").keys() & content.set_piece.keys():
        try:
            find_map_by_name(content.set_piece[name].map, content)
        except InputError as error:
            errors.add(source, ("set_piece", name, "map"), str(error))
