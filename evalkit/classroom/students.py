"""Whose notebook is this? A file that nothing vouches for is joined to no other."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from ..bundled import lessons
from .records import Work
from .roster import Roster, plain

Place = PurePosixPath
Notebooks = Mapping[Place, Work]

# Each matches a path from the start of one of its parts. `who` is what a roster knows them by.
CANVAS = r"(?P<name>[^_/]+)(_LATE)?_(?P<who>\d+)_(?P<upload>\d+)_"
ANONYMOUS = r"(LATE_)?(?P<who>anon_[^_/]+)_\d+_"
MOODLE = r"(?P<who>[^/]+?)_(?P<number>\d+)_assignsubmission_"
BLACKBOARD = r"[^/]+_(?P<who>[^_/]+)_attempt_\d{4}-\d\d-"
NBGRADER = r"submitted/(?P<who>[^/]+)/[^/]+/"
MOST_COPIES = 3  # of one lesson in a student's own folder; more looks like a class's download


class Owner(NamedTuple):
    name: str
    known_by: str | None = None  # None if nothing says whose the file is


def owners(notebooks: Notebooks, root: str, roster: Roster | None = None) -> dict[Place, Owner]:
    """A download's naming counts first, then a folder, and then the ID that a student typed, since
    a notebook copied from a friend has the friend's. `root` is the name of the whole folder."""
    named, folders = _by_naming(notebooks), _by_folder(notebooks, root)
    result = {}
    for place in notebooks:
        owner = named.get(place) or folders.get(place) or Owner(str(place.with_suffix("")))
        parts = [] if place in named else place.with_suffix("").parts
        result[place] = _on_roster(roster, owner, parts) if roster else owner
    result |= _by_typed_id(notebooks, result, named, roster)
    spellings: dict[str, Owner] = {}
    for place, owner in result.items():
        result[place] = spellings.setdefault(plain(owner.name), owner) if owner.known_by else owner
    taken = {owner.name for owner in result.values() if owner.known_by}
    taken.update(roster.students if roster else [])
    return {
        place: Owner(f"{owner.name} (?)") if not owner.known_by and owner.name in taken else owner
        for place, owner in result.items()
    }


def _by_typed_id(
    notebooks: Notebooks,
    so_far: dict[Place, Owner],
    named: dict[Place, Owner],
    roster: Roster | None,
) -> dict[Place, Owner]:
    """For files still unplaced. An ID counts unless another file has it, and the same work."""
    claims = {}
    for place, owner in so_far.items():
        typed = notebooks[place].student_id
        if not owner.known_by and (name := roster.find(typed) if roster else typed):
            is_namesake = plain(name.partition(" (")[0]) in plain(owner.name)
            if place not in named or (roster and is_namesake):
                claims[place] = Owner(name, name)
    everyone = (so_far | claims).items()
    seen = Counter((plain(o.name), topic) for p, o in everyone for topic in notebooks[p].topics)
    return {
        place: owner
        for place, owner in claims.items()
        if all(seen[plain(owner.name), topic] == 1 for topic in notebooks[place].topics)
    }


def _on_roster(roster: Roster, owner: Owner, parts: Sequence[str]) -> Owner:
    """The one student that a path names, or else the one that the owner is known as."""
    found = {*map(roster.find, parts)} - {None} or {roster.find(owner.known_by)} - {None}
    student = found.pop() if len(found) == 1 else None
    return Owner(student, student) if student else Owner(owner.name)


def _by_naming(notebooks: Notebooks) -> dict[Place, Owner]:
    course = "|".join(re.escape(path.name) for path in lessons())
    prefixed = rf"(?P<who>[^/]+)_({course})$"
    found = {}
    for pattern in (MOODLE, BLACKBOARD, ANONYMOUS, CANVAS, NBGRADER, prefixed):
        search = re.compile(f"(?:^|(?<=/)){pattern}").search
        matches = {p: m for p in notebooks if p not in found and (m := search(str(p)))}
        # In one download, Moodle gives namesakes different numbers. And if two uploads hold the
        # same exercise, with no sign that they are one student's, the names are not Canvas's.
        numbers, uploads = defaultdict(set), defaultdict(set)
        for place, match in matches.items():
            download, parts = str(place)[: match.start()], match.groupdict()
            numbers[match["who"], download].add(parts.get("number"))
            work, is_again = notebooks[place], re.search(r"-\d$", place.stem)
            for topic in work.topics if "upload" in parts and not is_again else []:
                uploads[match["who"], download, topic].add(work.student_id or parts["upload"])
        namesakes = {key[0] for key, seen in numbers.items() if len(seen) > 1}
        lookalikes = {key[0] for key, seen in uploads.items() if len(seen) > 1}
        for place, match in matches.items():
            who, parts = match["who"], match.groupdict()
            if who in namesakes:
                found[place] = Owner(str(place)[: match.end("number")])
            elif who not in lookalikes:
                found[place] = Owner(f"{parts['name']}_{who}" if "name" in parts else who, who)
    return found


def _by_folder(notebooks: Notebooks, root: str) -> dict[Place, Owner]:
    """A folder is one student's unless it holds several IDs, or too many copies of a lesson."""
    course, held = {path.name for path in lessons()}, defaultdict(list)
    for place in notebooks:
        held[place.parent].append(place)
    subfolders = Counter(f.parent for f in {f for p in held for f in (p, *p.parents) if f.parts})

    def home(folder: Place) -> Place:
        """The only folder in a student's own, such as my-lessons or old, is theirs too."""
        above = folder.parent
        has_lessons = any(place.name in course for place in held.get(above, []))
        is_inner = subfolders[above] == 1 and (has_lessons or folder.name == "my-lessons")
        return home(above) if above.parts and is_inner else folder

    found: dict[Place, Owner] = {}
    for folder, places in held.items():
        exercises = {p: notebooks[p].topics for p in places}
        copies = max(Counter(x for p in places for x in exercises[p]).values(), default=0)
        if folder.parts:
            is_own = copies <= (MOST_COPIES if course & {p.name for p in places} else 1)
        else:
            is_own = all(place.name in course for place in places if exercises[place])
            is_own = is_own and any(place.name in course for place in places)
        if is_own and len({plain(notebooks[p].student_id or "") for p in places} - {""}) <= 1:
            name = str(home(folder)) if folder.parts else root
            found |= dict.fromkeys(places, Owner(name, name))
    return found
