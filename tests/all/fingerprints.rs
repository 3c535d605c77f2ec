//! A changed fingerprint would orphan a tower's saves and records. These values must never be edited.

use magic_tower::tower::definition::Tower;

use crate::support::in_project;

#[test]
fn built_in_towers_keep_their_fingerprints() {
    let pinned =
        [("classic", "5144d1ed31480720e873"), ("spire", "0f680cdf245d297fc028"), ("fate", "335100f6e8df06abf35f")];
    for (name, fingerprint) in pinned {
        assert_eq!(Tower::open(name.as_ref()).unwrap().fingerprint(), fingerprint, "{name}");
    }
}

#[test]
fn towers_with_every_thing_ability_rise_and_tool_keep_their_fingerprints() {
    let pinned = [
        ("abilities", "c184a8242441eecf2e0c"),
        ("chance", "f674d260ec39eccd9a27"),
        ("letters", "36db44724b59fbccc34f"),
        ("no-levels", "f1c20cad64edc14e3d77"),
        ("things", "ac27916e930a91531232"),
    ];
    for (name, fingerprint) in pinned {
        let folder = in_project("tests/stored/fingerprints").join(name);
        assert_eq!(Tower::open(&folder).unwrap().fingerprint(), fingerprint, "{name}");
    }
}
