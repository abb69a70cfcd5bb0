"""Fails if the crates no longer keep a promise of the released ones.

    compare_api.py RELEASED CURRENT

Each is a folder of rustdoc's JSON files. A promise is a line of text about a public path: its
signature, a trait that it implements, or that it can be built, matched or implemented in full.
Unlike cargo-semver-checks, this follows re-exports into the workspace's other crates. It errs on
the strict side: a signature may not even become more general.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

Json = dict[str, Any]

UNSTABLE_TRAITS = {"Freeze", "UnsafeUnpin", "TrivialClone"}


class Item(NamedTuple):
    crate: Json
    data: Json

    @property
    def kind(self) -> str:
        return str(next(iter(self.data["inner"])))

    @property
    def inner(self) -> Any:
        return self.data["inner"][self.kind]

    def members(self, ids: list[int | None]) -> list["Item"]:
        """Those of these items that are public."""
        index = self.crate["index"]
        return [Item(self.crate, index[str(id)]) for id in ids if str(id) in index]

    def text(self, value: Any) -> str:
        """A piece of a signature, without what may differ between two equal ones."""
        if isinstance(value, list):
            return "[" + ", ".join(map(self.text, value)) + "]"
        if not isinstance(value, dict):
            return str(value)
        if "path" in value and "id" in value:
            path = self.crate["paths"].get(str(value["id"]), {}).get("path", [value["path"]])
            # Our own types may move from crate to crate.
            name = path[-1] if path[0].startswith("chuhe") else "::".join(path)
            return name + (self.text(value["args"]) if value["args"] else "")
        parts = (f"{key} {self.text(part)}" for key, part in value.items() if part)
        return "(" + ", ".join(parts) + ")"


class Workspace:
    def __init__(self, folder: str) -> None:
        files = sorted(Path(folder).glob("*.json"))
        self.crates: dict[str, Json] = {file.stem: json.loads(file.read_bytes()) for file in files}
        self.items = {
            (entry["kind"], *entry["path"]): Item(crate, crate["index"][id])
            for crate in self.crates.values()
            for id, entry in crate["paths"].items()
            if entry["crate_id"] == 0 and id in crate["index"]
        }

    def promises(self) -> set[str]:
        found: set[str] = set()
        for name, crate in self.crates.items():
            found.update(self.describe(name, Item(crate, crate["index"][str(crate["root"])])))
        return found

    def follow(self, use: Item) -> Item | None:
        id = use.inner["id"]
        entry = use.crate["paths"].get(str(id))
        elsewhere = entry and self.items.get((entry["kind"], *entry["path"]))
        return next(iter(use.members([id])), elsewhere)

    def describe(self, path: str, item: Item) -> Iterator[str]:
        yield f"{path}: {item.kind}"
        if item.kind == "module":
            yield from self.describe_module(path, item)
        elif item.kind in ("struct", "enum", "variant", "trait"):
            yield from self.describe_type(path, item)
        elif item.kind == "function":
            signature, header = item.inner["sig"], dict(item.inner["header"])
            if header.pop("is_const"):
                yield f"{path}: const"
            inputs = [given for _, given in signature["inputs"]]
            yield f"{path}: {item.text([header, item.inner['generics'], inputs, signature['output']])}"
        elif item.kind in ("constant", "assoc_const"):
            yield f"{path}: {item.text(item.inner['type'])}"
        elif item.kind != "macro":
            yield f"{path}: {item.text(item.inner)}"

    def describe_module(self, path: str, module: Item) -> Iterator[str]:
        for child in module.members(module.inner["items"]):
            if child.kind != "use":
                yield from self.describe(f"{path}::{child.data['name']}", child)
            elif (target := self.follow(child)) is None:
                yield f"{path}::{child.inner['name']}: {child.inner['source']}"
            elif child.inner["is_glob"]:
                yield from self.describe(path, target)
            else:
                yield from self.describe(f"{path}::{child.inner['name']}", target)

    def describe_type(self, path: str, item: Item) -> Iterator[str]:
        members, is_whole = members_of(item)
        yield f"{path}: generics {item.text([item.inner.get('generics'), item.inner.get('bounds')])}"
        for member in members:
            yield from self.describe(f"{path}::{member.data['name']}", member)
        if is_whole and "non_exhaustive" not in json.dumps(item.data["attrs"]):
            needed = (member.data["name"] for member in members if not has_default(member))
            yield f"{path}: needs exactly {sorted(needed)}"
        if item.kind == "enum" and all(member.inner["kind"] == "plain" for member in members):
            for place, member in enumerate(members):
                yield f"{path}::{member.data['name']}: number {member.inner['discriminant'] or place}"
        if item.inner.get("is_dyn_compatible"):
            yield f"{path}: dyn compatible"
        for block in item.members(item.inner.get("impls", item.inner.get("implementations", []))):
            yield from self.describe_impl(path, item, block)

    def describe_impl(self, path: str, owner: Item, block: Item) -> Iterator[str]:
        trait, members = block.inner["trait"], block.members(block.inner["items"])
        if block.inner["blanket_impl"] or block.inner["is_negative"]:
            return
        if trait:
            if trait["path"].split("::")[-1] in UNSTABLE_TRAITS:
                return
            impl = f"impl {block.text([block.inner['generics'], trait, block.inner['for']])}"
            yield impl
            # One that only mentions the owner is listed with it only while both share a crate.
            if block.inner["for"].get("resolved_path", {}).get("id") != owner.data["id"]:
                return
            path += f": {impl}"
            members = [member for member in members if member.kind == "assoc_type"]
            yield path
        for member in members:
            yield from self.describe(f"{path}::{member.data['name']}", member)


def members_of(item: Item) -> tuple[list[Item], bool]:
    """Its public fields, variants or methods, and whether another crate can name all that it has."""
    if item.kind == "enum":
        return item.members(item.inner["variants"]), not item.inner["has_stripped_variants"]
    if item.kind == "trait":
        bounds = (bound.get("trait_bound") for bound in item.inner["bounds"])
        parents = (bound["trait"]["path"] for bound in bounds if bound)
        return item.members(item.inner["items"]), not any("Sealed" in name for name in parents)
    shape = item.inner["kind"]
    if isinstance(shape, str):
        return [], True
    fields = next(iter(shape.values()))
    if isinstance(fields, list):
        return item.members(fields), None not in fields
    return item.members(fields["fields"]), not fields["has_stripped_fields"]


def has_default(member: Item) -> bool:
    key = {"function": "has_body", "assoc_const": "value", "assoc_type": "type"}.get(member.kind)
    return bool(key and member.inner[key])


def main() -> None:
    released, current = (Workspace(folder).promises() for folder in sys.argv[1:])
    broken = sorted(released - current)
    for promise in broken:
        print(f"No longer true: {promise}")
    print(f"{len(released) - len(broken)} of the release's {len(released)} promises are kept.")
    sys.exit(1 if broken or not released else 0)


if __name__ == "__main__":
    main()
