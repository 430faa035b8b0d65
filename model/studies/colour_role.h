#pragma once

namespace lacuna {

/// A colour by its purpose, for values that outlive a change of theme. A and B are Method 1 and Method 2, or
/// any two sides.
enum class ColourRole : int { Text, Muted, Accent, A, B, Good, Warning, Bad, FirstGroup };

/// For clusters and other categories. Twelve differ, then they repeat.
inline ColourRole groupColour(int group) {
    return ColourRole(int(ColourRole::FirstGroup) + group);
}

inline ColourRole colourOfSide(int side) {
    return side == 0 ? ColourRole::A : ColourRole::B;
}

} // namespace lacuna
