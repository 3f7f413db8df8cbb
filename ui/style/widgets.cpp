#include "ui/style/widgets.h"

#include "ui/style/theme.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QEvent>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace shufflescope {

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* hintLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setObjectName("muted");
    label->setWordWrap(true);
    return label;
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setFont(uiFont(14, QFont::DemiBold));
    return label;
}

QToolButton* flatButton(const QString& text, const QString& description) {
    auto* button = new QToolButton;
    button->setObjectName("flat");
    button->setText(text);
    button->setToolTip(tooltipText(description));
    button->setAccessibleName(description);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QPushButton* elidedButton(const QString& text) {
    auto* button = new QPushButton;
    auto* label = new ElidedLabel;
    label->setText(text);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* layout = new QHBoxLayout(button);
    layout->setContentsMargins({});
    layout->addWidget(label);
    button->setAccessibleName(text);
    button->setCursor(Qt::PointingHandCursor);
    button->setFocusPolicy(Qt::TabFocus);
    button->setFixedHeight(23);
    return button;
}

void clearLayout(QLayout& layout) {
    while (QLayoutItem* item = layout.takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
}

void speak(QWidget* widget, const QString& text) {
    widget->setAccessibleDescription(text);
    QAccessibleEvent alert(widget, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void setTextColour(QLabel* label, const QColor& colour) {
    label->setStyleSheet("QLabel { color: " + colour.name() + "; }");
}

QString tooltipText(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString buttonText(QString text) {
    return text.replace(u'&', "&&");
}

ElidedLabel::ElidedLabel() {
    setTextFormat(Qt::PlainText);
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip)
        setToolTip(fontMetrics().horizontalAdvance(text()) > width() ? tooltipText(text()) : QString());
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent*) {
    QPainter(this).drawText(rect(), static_cast<int>(alignment()),
                            fontMetrics().elidedText(text(), Qt::ElideRight, width() + 1));
}

} // namespace shufflescope
