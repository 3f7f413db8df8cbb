#pragma once

#include <QLabel>

class QPushButton;
class QToolButton;

/// Small widgets that treat whatever they are given as text, never as markup.
namespace shufflescope {

QLabel* plainLabel(const QString& text = {});
/// A wrapped line of explanation, in the muted colour.
QLabel* hintLabel(const QString& text = {});
QLabel* headingLabel(const QString& text = {});
QToolButton* flatButton(const QString& text, const QString& description = {});

/// A button whose text is cut to fit, rather than one that widens its panel. The text is its child label's.
QPushButton* elidedButton(const QString& text);

/// Removes the layout's widgets, which may be in the middle of a click.
void clearLayout(QLayout& layout);

/// Has a screen reader say `text`, and keeps it as the widget's description.
void speak(QWidget* widget, const QString& text);

void setTextColour(QLabel* label, const QColor& colour);

/// Text for a tooltip, which would otherwise be read as HTML.
QString tooltipText(const QString& text);
/// Text for a button or a menu, where & would mark a shortcut.
QString buttonText(QString text);

/// One line that is cut with "…" where there is no room, and shown whole in its tooltip.
class ElidedLabel : public QLabel {
public:
    ElidedLabel();
    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace shufflescope
