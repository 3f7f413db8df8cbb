#include "ui/editors/rule_popup.h"

#include "ui/editors/rule_editor.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>

namespace shufflescope {
RulePopup::RulePopup(Session& session, QWidget* window)
    : QFrame(window), session_(session), scroller_(new QScrollArea) {
    setObjectName("popup");
    setAttribute(Qt::WA_NoMousePropagation);
    scroller_->setFrameShape(NoFrame);
    scroller_->setWidgetResizable(true);
    scroller_->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(scroller_);
    window->installEventFilter(this);
    connect(&session, &Session::runChanged, this, [this](Session::Cause cause) {
        if (cause == Session::Cause::Opened)
            dismiss();
    });
    hide();
}

void RulePopup::toggle(Stage stage, QWidget* rule) {
    if (rule == rule_)
        return dismiss();
    rule_ = rule;
    auto* content = new RuleEditor(session_, stage);
    connect(content, &RuleEditor::closeRequested, this, &RulePopup::dismiss);
    connect(content, &RuleEditor::previewRequested, this, [this] {
        dismiss();
        Q_EMIT previewRequested();
    });
    if (QWidget* old = scroller_->takeWidget())
        old->deleteLater();
    scroller_->setWidget(content);
    content->installEventFilter(this);
    show();
    raise();
    place();
    content->focusFirstControl();
}

void RulePopup::dismiss() {
    if (!std::exchange(rule_, nullptr))
        return;
    Q_EMIT dismissed();
    hide();
    scroller_->takeWidget()->deleteLater();
}

void RulePopup::place() {
    if (!rule_)
        return;
    const QWidget* content = scroller_->widget();
    const QRect rule(rule_->mapTo(parentWidget(), QPoint()), rule_->size());
    const int inner = std::max(310, content->minimumSizeHint().width());
    // A scroll bar narrows the form and wraps more lines, so once shown it would never go away.
    const int barWidth = scroller_->verticalScrollBar()->sizeHint().width();
    const int wanted = 10 + (content->hasHeightForWidth() ? content->heightForWidth(inner - barWidth)
                                                          : content->sizeHint().height());
    const int height = std::min(wanted, parentWidget()->height() - rule.bottom() - 12);
    const int width = std::min(parentWidget()->width() - 16, inner + 10 + (height < wanted ? barWidth : 0));
    setGeometry(std::clamp(rule.left() + 6 - width, 8, parentWidget()->width() - 8 - width), rule.bottom() + 4,
                width, height);
}

bool RulePopup::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == (watched == parent() ? QEvent::Resize : QEvent::LayoutRequest))
        QMetaObject::invokeMethod(this, &RulePopup::place, Qt::QueuedConnection);
    return false;
}

bool RulePopup::event(QEvent* event) {
    // Within the form, Space and the arrows work its controls instead of the playback.
    if (event->type() == QEvent::ShortcutOverride &&
        !(static_cast<QKeyEvent*>(event)->modifiers() & (Qt::ControlModifier | Qt::AltModifier))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        dismiss();
        return true;
    }
    return QFrame::event(event);
}

} // namespace shufflescope
