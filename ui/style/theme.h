#pragma once

#include <QColor>
#include <QFont>

#include <array>

namespace shufflescope {

struct Theme {
    QColor background;
    QColor surface; ///< Bars, lanes and input lines.
    QColor line;
    QColor text;
    QColor muted;
    QColor accent;
    QColor accentSoft;
    QColor good;
    QColor warning;
    QColor bad;
    /// Okabe and Ito's colour-blind-safe hues, adjusted to read as text.
    std::array<QColor, 8> keys;

    const QColor& key(std::size_t index) const { return keys[index % keys.size()]; }
    /// A little of `colour` over the background.
    QColor tint(const QColor& colour, double strength = 0.14) const;
};

const Theme& lightTheme();
const Theme& darkTheme();

/// The theme that was applied last.
const Theme& theme();
void applyTheme(const Theme& theme);

QFont uiFont(int pixels, QFont::Weight weight = QFont::Normal);
QFont codeFont(int pixels, QFont::Weight weight = QFont::Normal);

} // namespace shufflescope
