#include "ui/style/theme.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>
#include <QSvgRenderer>
#include <QToolTip>

namespace shufflescope {
namespace {

const Theme* applied = nullptr;

QFont font(const QStringList& families, QFont::StyleHint hint, int pixels, QFont::Weight weight) {
    QFont font(families);
    font.setStyleHint(hint);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting); // Widths then scale with the zoom.
    return font;
}

/// Fusion outlines a check box in a darker shade of the window, which a dark theme does not have.
class OutlinedFusion : public QProxyStyle {
public:
    OutlinedFusion() : QProxyStyle(QStringLiteral("Fusion")) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox)
            return;
        painter->save();
        painter->setPen(option->state.testFlag(State_HasFocus) ? theme().accent : theme().muted);
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

QIcon programIcon() {
    QPixmap picture(128, 128);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    QSvgRenderer(QStringLiteral(":/icons/shufflescope.svg")).render(&painter);
    painter.end();
    return picture;
}

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.surface, theme.background);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.tint(theme.text, 0.38));
    }
    palette.setColor(QPalette::Base, theme.background);
    palette.setColor(QPalette::ToolTipBase, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.surface);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Mid, theme.line);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.background);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    return QStringLiteral(R"(
        QMenuBar { background: %1; padding: 4px 6px; }
        QMenuBar::item { padding: 6px 11px; background: transparent; border-radius: 5px; }
        QMenuBar::item:selected { background: %2; }
        #strip { background: %1; }
        #problem { background: %7; }
        #popup { background: %6; border: 1px solid %5; border-radius: 8px; }
        #divider { background: %3; }
#inspector, #javaPanel { border-left: 1px solid %3; }
        QLabel#muted { color: %4; }
        QLabel#error { color: %9; }
        QPushButton#flat { border: 1px solid transparent; border-radius: 5px; }
        QPushButton#flat:hover { background: %1; }
        QPushButton#flat:focus { border-color: %5; }
        QToolButton[link="true"] { color: %5; }
        QPushButton#tile, QPushButton#choice { background: %1; border: 1px solid %3; border-radius: 5px; }
        QPushButton#choice { padding: 3px 14px; }
        QPushButton#tile:hover, QPushButton#tile:focus, QPushButton#choice:hover, QPushButton#choice:focus { border-color: %5; }
        QPushButton#primary { background: %5; color: %6; border: 2px solid %5; border-radius: 4px; padding: 2px 22px; font-weight: 600; }
        QPushButton#primary:focus { border-color: %8; }
        QMenu, QComboBox QAbstractItemView, QPlainTextEdit { border: 1px solid %3; }
        QLineEdit[frame="true"] { border: 1px solid %3; border-radius: 3px; padding: 2px; }
        QLineEdit[frame="true"]:focus { border-color: %5; }
        QToolButton#cell { background: %1; border: none; border-radius: 4px; }
        QToolButton#contradiction { background: %7; color: %9; border: 1px solid %9; border-radius: 4px; font-weight: 700; }
        QToolButton#flat { border: 1px solid transparent; border-radius: 5px; padding: 2px 5px; }
        QToolButton#flat:hover, QToolButton#flat:checked { background: %2; }
        QToolButton#flat:focus { border-color: %5; }
        QToolButton#flat::menu-indicator { image: none; }
        QTabWidget::pane { border: none; }
        QTabBar::tab { padding: 2px 0; margin-right: 14px; color: %4;
                       border-bottom: 2px solid transparent; }
        QTabBar::tab:selected { color: %8; border-color: %5; }
        QTabBar::tab:only-one { border-color: transparent; }
    )")
        .arg(theme.surface.name(), theme.accentSoft.name(), theme.line.name(), theme.muted.name(),
             theme.accent.name(), theme.background.name(), theme.tint(theme.bad, 0.11).name(),
             theme.text.name(), theme.bad.name());
}

} // namespace

QColor Theme::tint(const QColor& colour, double strength) const {
    const auto mix = [strength](int from, int to) { return qRound(from + (to - from) * strength); };
    return {mix(background.red(), colour.red()), mix(background.green(), colour.green()),
            mix(background.blue(), colour.blue())};
}

const Theme& lightTheme() {
    static const Theme light{0xffffff,
                             0xf3f5f9,
                             0xd3d9e4,
                             0x1b2232,
                             0x5f6b80,
                             0x3351d1,
                             0xd7dcf6,
                             0x157a4a,
                             0x9a6200,
                             0xc22a2a,
                             {0x0072b2, 0xcc5500, 0x00855f, 0xa8508a, 0x946f00, 0x5b4fc4, 0x1a8296, 0x6b5d55}};
    return light;
}

const Theme& darkTheme() {
    static const Theme dark{0x14181f,
                            0x1d232d,
                            0x3a4354,
                            0xe8ecf4,
                            0x9aa6ba,
                            0x93a8ff,
                            0x303a63,
                            0x62cf98,
                            0xf0b950,
                            0xff8a80,
                            {0x56b4e9, 0xff9552, 0x3fcf9f, 0xe58fc4, 0xe8cf52, 0xaca2ff, 0x6fd6e0, 0xc4b5a8}};
    return dark;
}

const Theme& theme() {
    return applied ? *applied : lightTheme();
}

void applyTheme(const Theme& theme) {
    if (!std::exchange(applied, &theme)) {
        QApplication::setStyle(new OutlinedFusion);
        // The self-contained archive brings its fonts along.
        for (const QFileInfo& file : QDir(QApplication::applicationDirPath() + "/../share/shufflescope/fonts")
                                         .entryInfoList(QDir::Files))
            QFontDatabase::addApplicationFont(file.filePath());
        QApplication::setFont(uiFont(13));
        QApplication::setWindowIcon(programIcon());
    }
    QApplication::setPalette(paletteOf(theme));
    QToolTip::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleSheetOf(theme));
}

QFont uiFont(int pixels, QFont::Weight weight) {
    return font({"Inter", "sans-serif"}, QFont::SansSerif, pixels, weight);
}

QFont codeFont(int pixels, QFont::Weight weight) {
    QFont code = font({"JetBrains Mono", "monospace"}, QFont::Monospace, pixels, weight);
    code.setStyleStrategy(QFont::PreferNoShaping); // Ligatures would redraw users' "->" and "!=".
    return code;
}

} // namespace shufflescope
